BEGIN TRANSACTION;
CREATE TABLE accepted (
    client, source_lang, target_lang, source, target, "check", subject,
    PRIMARY KEY (client, source_lang, target_lang, source, target, "check", subject)
) WITHOUT ROWID;
INSERT INTO "accepted" VALUES('','en','de','Wait 3 days.','Warten Sie 5 Tage.','number','');
CREATE TABLE events (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, kind, step, body);
INSERT INTO "events" VALUES(1,'PATH','do',1,CAST('{"name":"Reject unit 2","decisions":[{"key":3129523257133127031,"occurrence":1,"copies":2,"key_once_saved":0,"change":{"source":null,"target":null,"stamp":null,"rejection":"Duplicate: The same as unit 1, which is kept.","merged":[]},"cosmetic":true}],"acceptances":[]}' AS BLOB));
INSERT INTO "events" VALUES(2,'PATH','do',2,CAST('{"name":"Edit unit 3","decisions":[{"key":3908127116817996687,"occurrence":0,"copies":1,"key_once_saved":8321657321453987230,"change":{"source":null,"target":["Drücken Sie ￼Start￼. Bitte.",[["open","<bpt i=\"1\" x=\"1\">&lt;b&gt;</bpt>","<b>","bpt","1","1",true],["close","<ept i=\"1\">&lt;/b&gt;</ept>","</b>","bpt","1","1",true]]],"stamp":["translator","20270102T154110Z"],"rejection":"","merged":[]},"cosmetic":false}],"acceptances":[]}' AS BLOB));
INSERT INTO "events" VALUES(3,'PATH','do',3,CAST('{"name":"Accept unit 4","decisions":[],"acceptances":[[["","en","de","Wait 3 days.","Warten Sie 5 Tage.","number",""],true]]}' AS BLOB));
INSERT INTO "events" VALUES(4,'PATH','do',4,CAST('{"name":"Reject unit 1","decisions":[{"key":3129523257133127031,"occurrence":0,"copies":2,"key_once_saved":0,"change":{"source":null,"target":null,"stamp":null,"rejection":"Rejected by hand.","merged":[]},"cosmetic":true}],"acceptances":[]}' AS BLOB));
INSERT INTO "events" VALUES(5,'PATH','undo',4,CAST('null' AS BLOB));
CREATE TABLE files (path TEXT PRIMARY KEY, original BLOB NOT NULL);
INSERT INTO "files" VALUES('PATH',CAST('{"path":"PATH","partner":null,"encoding":"","columns":[],"fingerprint":"2969be705510fbf091b3fb14bfa3f0d2"}' AS BLOB));
CREATE INDEX events_by_path ON events (path);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('events',5);
COMMIT;
PRAGMA user_version = 1;
