BEGIN TRANSACTION;
CREATE TABLE attempts (
        uid TEXT NOT NULL, learner TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL,
        step TEXT NOT NULL, sitting TEXT NOT NULL, mode TEXT NOT NULL, at REAL NOT NULL,
        typed TEXT NOT NULL, verdict TEXT NOT NULL, slip TEXT, outcome TEXT, scheduled INTEGER NOT NULL,
        self_rated INTEGER NOT NULL, avoided TEXT NOT NULL, numbers TEXT NOT NULL, UNIQUE (learner, uid)
    );
INSERT INTO "attempts" VALUES('ce394c8e31854ae2b655be61db457624','ada','stored','first-lesson','by-hand','e9a8efc79cd54d348a4b96af24f0d2bb','lesson',1767571200.003,'25','right',NULL,NULL,0,0,'','{}');
INSERT INTO "attempts" VALUES('34d9dc2329314dfe97e8a380785dc95c','ada','stored','first-lesson','by-hand','e9a8efc79cd54d348a4b96af24f0d2bb','lesson',1767571200.005,'5','right',NULL,'right',1,0,'components-added no-square-root','{}');
INSERT INTO "attempts" VALUES('53bb6a869736440aab410adfcb628de5','ada','stored','first-lesson','match','e9a8efc79cd54d348a4b96af24f0d2bb','lesson',1767571200.008,'B = [5, 0]','right',NULL,'right',1,0,'','{}');
INSERT INTO "attempts" VALUES('0521f804220c4917a057ead68ebd5122','ada','stored','first-lesson','recall','e9a8efc79cd54d348a4b96af24f0d2bb','lesson',1767571200.011,'25','wrong','no-square-root','wrong',1,0,'','{"V": [3.0, 4.0]}');
CREATE TABLE cards (
        learner TEXT, course TEXT, lesson TEXT, step TEXT, attempts INTEGER NOT NULL DEFAULT 0,
        asked INTEGER NOT NULL DEFAULT 0, right INTEGER NOT NULL DEFAULT 0, self_rated INTEGER NOT NULL DEFAULT 0,
        memory TEXT, due REAL, PRIMARY KEY (learner, course, lesson, step)
    );
INSERT INTO "cards" VALUES('ada','stored','first-lesson','by-hand',2,1,1,0,'{"card_id": 1, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-01-07T00:00:00.005000+00:00", "last_review": "2026-01-05T00:00:00.005000+00:00"}',1767744000.005);
INSERT INTO "cards" VALUES('ada','stored','first-lesson','match',1,1,1,0,'{"card_id": 1, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-01-07T00:00:00.008000+00:00", "last_review": "2026-01-05T00:00:00.008000+00:00"}',1767744000.008);
INSERT INTO "cards" VALUES('ada','stored','first-lesson','recall',1,1,0,0,'{"card_id": 1, "state": 2, "step": null, "stability": 0.212, "difficulty": 6.4133, "due": "2026-01-06T00:00:00.011000+00:00", "last_review": "2026-01-05T00:00:00.011000+00:00"}',1767657600.011);
CREATE TABLE course_folders (course TEXT PRIMARY KEY, folder TEXT NOT NULL);
CREATE TABLE learners (name TEXT PRIMARY KEY, folded TEXT NOT NULL UNIQUE);
INSERT INTO "learners" VALUES('ada','ada');
CREATE TABLE messages (
        id INTEGER PRIMARY KEY, learner TEXT NOT NULL, at REAL NOT NULL, question TEXT NOT NULL,
        context TEXT NOT NULL, reply TEXT, seen INTEGER NOT NULL DEFAULT 0
    );
CREATE TABLE places (
        learner TEXT, course TEXT, activity TEXT, state TEXT, position INTEGER NOT NULL, total INTEGER NOT NULL,
        finished INTEGER NOT NULL, updated REAL NOT NULL, PRIMARY KEY (learner, course, activity)
    );
INSERT INTO "places" VALUES('ada','stored','lesson:first-lesson','{"version": 1, "id": "e9a8efc79cd54d348a4b96af24f0d2bb", "seed": "27", "opened": 4, "cursor": 3, "visits": [["first-lesson", "steps/0", "27 1 steps/0", {}, {}, []], ["first-lesson", "by-hand", "27 2 by-hand", {}, {}, ["25", "5"]], ["first-lesson", "match", "27 3 match", {}, {}, ["B = [5.0, 0.0]", "B = [5.0, 0.0]"]], ["first-lesson", "recall", "27 4 recall", {}, {"V": [3.0, 4.0]}, ["25"]]], "flow": {"anchor": "recall", "pending": [], "streaks": {}, "detours_taken": [], "last": "recall"}, "values": {}}',4,5,0,1767571200.012);
CREATE TABLE presence (learner TEXT PRIMARY KEY, seen REAL NOT NULL);
CREATE TABLE roster (learner TEXT PRIMARY KEY, password TEXT, keys TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE slips (
        learner TEXT, course TEXT, slip TEXT, made INTEGER NOT NULL, clean INTEGER NOT NULL,
        lesson TEXT NOT NULL, step TEXT NOT NULL, PRIMARY KEY (learner, course, slip)
    );
INSERT INTO "slips" VALUES('ada','stored','no-square-root',1,0,'first-lesson','recall');
CREATE INDEX attempts_scheduled ON attempts (learner, sitting, lesson, step) WHERE scheduled;
CREATE TRIGGER attempts_stay BEFORE DELETE ON attempts BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE TRIGGER attempts_stand BEFORE UPDATE ON attempts BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE INDEX messages_of ON messages (learner);
COMMIT;
PRAGMA user_version = 1;
PRAGMA application_id = 1414878290;
