BEGIN TRANSACTION;
CREATE TABLE results (
    played TEXT NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL,
    who TEXT NOT NULL, name TEXT NOT NULL, avatar TEXT NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (played, seat));
INSERT INTO "results" VALUES('73fb4c7357e455a69af4cdddb52bc16389cc00d025593106c8cfe1202d324191',0,'classic','people','ada','Ada','otter',0);
INSERT INTO "results" VALUES('73fb4c7357e455a69af4cdddb52bc16389cc00d025593106c8cfe1202d324191',1,'classic','people','i̇pek','İpek','heron',1);
COMMIT;
PRAGMA user_version = 1;
