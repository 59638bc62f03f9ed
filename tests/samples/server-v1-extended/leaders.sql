BEGIN TRANSACTION;
CREATE TABLE results (
    played TEXT NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL,
    who TEXT NOT NULL, name TEXT NOT NULL, avatar TEXT NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (played, seat));
INSERT INTO "results" VALUES('f52d041e487f80492fad7841c4572e9b6a0d49888dee8bd3614d21b5f533f92b',0,'classic','medium','42d1cf8f8fe83de0
ada','Ada','otter',1);
COMMIT;
PRAGMA user_version = 1;
