BEGIN TRANSACTION;
CREATE TABLE lessons (
    profile TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (profile, lesson)
);
INSERT INTO "lessons" VALUES('4d1a52b8ea492e51','turn');
CREATE TABLE looks (
    profile TEXT NOT NULL,
    place TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (profile, place)
);
INSERT INTO "looks" VALUES('4d1a52b8ea492e51','pip','party');
CREATE TABLE offers (
    profile TEXT NOT NULL,
    step TEXT NOT NULL,
    wins INTEGER NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (profile, step)
);
INSERT INTO "offers" VALUES('4d1a52b8ea492e51','experience',2,1);
INSERT INTO "offers" VALUES('4d1a52b8ea492e51','advice',2,1);
INSERT INTO "offers" VALUES('4d1a52b8ea492e51','medium',2,0);
CREATE TABLE profiles (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    avatar TEXT NOT NULL DEFAULT 'otter',
    hints INTEGER NOT NULL DEFAULT 1,
    helper INTEGER NOT NULL DEFAULT 0,
    auto_sort INTEGER NOT NULL DEFAULT 0,
    take_back INTEGER NOT NULL DEFAULT 0,
    chosen INTEGER NOT NULL DEFAULT 0
, advice INTEGER NOT NULL DEFAULT 0, experience TEXT NOT NULL DEFAULT '', level TEXT);
INSERT INTO "profiles" VALUES('first','','otter',1,0,0,0,0,0,'',NULL);
INSERT INTO "profiles" VALUES('4d1a52b8ea492e51','İpek','heron',1,1,1,1,1,0,'new','easy');
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    profile TEXT NOT NULL,
    game TEXT NOT NULL,
    rivals TEXT NOT NULL,
    teams INTEGER NOT NULL,
    place INTEGER NOT NULL CHECK (place BETWEEN 1 AND 4),
    pearls INTEGER NOT NULL CHECK (pearls >= 0),
    plain INTEGER NOT NULL,
    with_okey INTEGER NOT NULL,
    with_pairs INTEGER NOT NULL,
    in_one_turn INTEGER NOT NULL,
    best_opening INTEGER NOT NULL,
    pad INTEGER NOT NULL CHECK (pad >= 0),
    day TEXT NOT NULL,
    turns INTEGER NOT NULL, ranked INTEGER NOT NULL DEFAULT 1, whole INTEGER NOT NULL DEFAULT 1,
    UNIQUE (id, profile)
);
INSERT INTO "results" VALUES(1,'317ca25b63c6789d','4d1a52b8ea492e51','classic','medium',0,1,35,1,0,0,0,0,1,'',0,1,1);
INSERT INTO "results" VALUES(2,'b44374ce4df7dfce','4d1a52b8ea492e51','classic','medium',0,1,35,1,0,0,0,0,0,'2027-01-31',1,1,1);
COMMIT;
PRAGMA user_version = 1;
