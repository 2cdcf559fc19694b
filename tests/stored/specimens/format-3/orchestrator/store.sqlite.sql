BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE alerts (
	task_id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	outcome VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	reason VARCHAR NOT NULL, 
	PRIMARY KEY (task_id, revision), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
CREATE TABLE answers (
	position INTEGER NOT NULL, 
	task_id VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	question_id VARCHAR NOT NULL, 
	yes BOOLEAN NOT NULL, 
	PRIMARY KEY (position), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
CREATE TABLE approvals (
	id VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	draft_version INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	approver_id VARCHAR NOT NULL, 
	approved_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(approver_id) REFERENCES staff (id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "approvals" VALUES('620c088aa8413fe5014c54ac94c45ed5','8b44877302ad',2,'be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d','57a9be49d098','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('6fa83ff3cc7271b31f7e9bd51a147088','df00357a934e',1,'84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('628487d72de03ec4fc24010e2903d78b','0b195331dc7c',1,'0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('5fe8a4ae48b2d3a8c956bd4e8e9854c7','45e04d59e9d9',1,'d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('936222bc98a3976ef7f4bdcd6ddba812','3a996582a871',1,'98144f96aa3f775b286f3ea55b1480c442b4c1a2d452e94cd091bf3db5d85db5','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('1bf16af855993321e7ab9e4cee22296e','d7c9fa950b83',1,'aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7','57a9be49d098','2026-03-03 10:00:00.000000');
CREATE TABLE attachments (
	id VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE attempts (
	approval_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	granted_at DATETIME NOT NULL, 
	PRIMARY KEY (approval_id, number), 
	FOREIGN KEY(approval_id) REFERENCES approvals (id)
);
INSERT INTO "attempts" VALUES('620c088aa8413fe5014c54ac94c45ed5',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('6fa83ff3cc7271b31f7e9bd51a147088',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('628487d72de03ec4fc24010e2903d78b',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('5fe8a4ae48b2d3a8c956bd4e8e9854c7',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('936222bc98a3976ef7f4bdcd6ddba812',1,'2026-03-03 10:00:00.000000');
CREATE TABLE claims (
	task_id VARCHAR NOT NULL, 
	staff_id VARCHAR NOT NULL, 
	until DATETIME NOT NULL, 
	PRIMARY KEY (task_id), 
	FOREIGN KEY(staff_id) REFERENCES staff (id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
CREATE TABLE contents (
	task_id VARCHAR NOT NULL, 
	part VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (task_id, part, number), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "contents" VALUES('8db9c86d908d','task',1,'{"id":"8db9c86d908d","branch":"downtown","channel":"sms","contact":"+16145550101","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":null,"notice":{"number":"BK-1004","ready_since":"2026-03-03T10:00:00Z","after_days":0,"withdrawn":false},"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":3,"sender":2}}');
INSERT INTO "contents" VALUES('8db9c86d908d','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"raised","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"BK-1004 has become ready.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8db9c86d908d','drafts',1,'{"version":1,"digest":"5e923fcb9dd94d79ae48abcfa032e321b6fa1dfcccb7f711b78fb01b213ca656","facts_digest":"c1cf2ef464bba5689c778d203978163c82392d804fdf03a0b70c0c7e259c2ab6","input_version":0,"reply":{"text":"Hi, it''s Spoke & Chain. Good news: order BK-1004 (black fixie) is ready to pick up.","account":"sandbox","subject":"","evidence":{"orders":[{"id":"BK-1004","items":[{"name":"black fixie","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"same","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi, it''s Spoke & Chain. Good news: order BK-1004 (black fixie) is ready to pick up.","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('8db9c86d908d','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','task',1,'{"id":"8b44877302ad","branch":"downtown","channel":"email","contact":"sent@example.com","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":1.268083000468323}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"620c088aa8413fe5014c54ac94c45ed5","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('8b44877302ad','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','drafts',1,'{"version":1,"digest":"bb1f12b24dade2e19005288e6d1cfde22ee91adec857f556d5f7eb88f8a8b9b7","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','drafts',2,'{"version":2,"digest":"be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"57a9be49d098","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','approvals',1,'{"id":"620c088aa8413fe5014c54ac94c45ed5","draft_version":2,"digest":"be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d","approver":{"staff_id":"57a9be49d098","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"approved","note":"Approved version 2.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','attempts',1,'{"approval_id":"620c088aa8413fe5014c54ac94c45ed5","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8b44877302ad','reports',1,'{"operation":{"id":"620c088aa8413fe5014c54ac94c45ed5","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"f08c3f2c-ab56-4437-998e-6a2f6ef80c2d","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('8b44877302ad','timeline',8,'{"revision":8,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','task',1,'{"id":"df00357a934e","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"send_unknown","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":"2026-03-03T10:00:01Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.46475999988615513}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"6fa83ff3cc7271b31f7e9bd51a147088","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('df00357a934e','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','drafts',1,'{"version":1,"digest":"84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','approvals',1,'{"id":"6fa83ff3cc7271b31f7e9bd51a147088","draft_version":1,"digest":"84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','attempts',1,'{"approval_id":"6fa83ff3cc7271b31f7e9bd51a147088","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('df00357a934e','reports',1,'{"operation":{"id":"6fa83ff3cc7271b31f7e9bd51a147088","outcome":"unknown","sealed":false,"reason":"The provider''s answer did not arrive.","receipt":null,"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('df00357a934e','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"send_unknown","note":"The message may have been sent. The provider''s answer did not arrive.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','task',1,'{"id":"0b195331dc7c","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"awaiting_identification","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is my bike ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.33970599997701356}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('0b195331dc7c','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','drafts',1,'{"version":1,"digest":"0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be","facts_digest":"19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056","input_version":1,"reply":{"text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":["contact missing"],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":true,"template_text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of this contact: missing.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','approvals',1,'{"id":"628487d72de03ec4fc24010e2903d78b","draft_version":1,"digest":"0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','attempts',1,'{"approval_id":"628487d72de03ec4fc24010e2903d78b","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('0b195331dc7c','reports',1,'{"operation":{"id":"628487d72de03ec4fc24010e2903d78b","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"8bc02b16-ee23-4aca-a0a9-68bab500ff08","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('0b195331dc7c','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','task',1,'{"id":"33f8016a83f5","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"cancelled","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.31981899974198313}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":{"state":"cancelled","reason":"They came in."},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":1}}');
INSERT INTO "contents" VALUES('33f8016a83f5','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','drafts',1,'{"version":1,"digest":"649b192b2c5e6778c6b8b980e0c3d3bb5d49b9d951ff82cbcdc2ee4b293c48a4","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('33f8016a83f5','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"cancel","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"cancelled","note":"Cancelled: They came in.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','task',1,'{"id":"45e04d59e9d9","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}');
INSERT INTO "contents" VALUES('45e04d59e9d9','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','drafts',1,'{"version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','approvals',1,'{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","draft_version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','attempts',1,'{"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','reports',1,'{"operation":{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"7a9ed4aa-f2f3-472c-b157-d8ad23294f53","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('45e04d59e9d9','timeline',8,'{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','task',1,'{"id":"3a996582a871","branch":"downtown","channel":"email","contact":"unattended@example.com","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":9859.301774000414}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"936222bc98a3976ef7f4bdcd6ddba812","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"retrieval":35,"sender":1}}');
INSERT INTO "contents" VALUES('3a996582a871','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','drafts',1,'{"version":1,"digest":"98144f96aa3f775b286f3ea55b1480c442b4c1a2d452e94cd091bf3db5d85db5","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('3a996582a871','approvals',1,'{"id":"936222bc98a3976ef7f4bdcd6ddba812","draft_version":1,"digest":"98144f96aa3f775b286f3ea55b1480c442b4c1a2d452e94cd091bf3db5d85db5","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":["9c21b7ac"],"traceparent":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1 in advance, by standing approval 9c21b7ac.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','attempts',1,'{"approval_id":"936222bc98a3976ef7f4bdcd6ddba812","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3a996582a871','reports',1,'{"operation":{"id":"936222bc98a3976ef7f4bdcd6ddba812","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"ba28b2f8-19d0-411b-9894-06d1adacc3a6","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('3a996582a871','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','task',1,'{"id":"d550ab8b666a","branch":"downtown","channel":"email","contact":"complaint@example.com","state":"human_handoff","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"complaint","text":"You scratched my frame and I am very unhappy","stage":"rules","confidence":1.0,"elapsed_ms":0.2998709996973048}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":{"reason":"complaint","detail":"The customer is unhappy, or worried about safety.","next_step":"Read the message and reply yourself, or take up the acknowledgement.","urgency":"high"},"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"retrieval":1}}');
INSERT INTO "contents" VALUES('d550ab8b666a','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','drafts',1,'{"version":1,"digest":"9cc63cc74eb6d2e61dbc60a011f12c8db95e5d16188cadfd5eb5a9c4261f81fa","facts_digest":"1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252","input_version":1,"reply":{"text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to complaint (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Nothing needed looking up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d550ab8b666a','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"human_handoff","note":"Version 1: First draft. The customer is unhappy, or worried about safety.","trace_id":"","handoff_reason":"complaint"}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','task',1,'{"id":"9dce9b66a6e1","branch":"downtown","channel":"email","contact":"estimate@example.com","state":"awaiting_review","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1002 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.1648580000619404}],"numbers":["BK-1002"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":1}}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1002 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','drafts',1,'{"version":1,"digest":"b3c99adb656afd20f77587b0e84546fdc72b48b2727212d25e9eb6dc960ad0fb","facts_digest":"7cccfb935cc0d1cc28a81af19ea70b6f41ecdaab8a8a7068853f50e708461b48","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1002 is with a mechanic.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1002","evidence":{"orders":[{"id":"BK-1002","items":[{"name":"blue racer","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[{"kind":"estimate","text":"BK-1002 has no confirmed time. When will it be ready?","about":"BK-1002","customer_words":"","suggestion":null}],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1002 is with a mechanic.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1002: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('9dce9b66a6e1','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_review","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','task',1,'{"id":"05326e7bc09d","branch":"downtown","channel":"email","contact":"hours@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":5.361745999834966}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"retrieval":4}}');
INSERT INTO "contents" VALUES('05326e7bc09d','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','drafts',1,'{"version":1,"digest":"7fe7ffd77d97685124e50d6dffdd7d49f024c59e346b5e98f9f519c45cd30acc","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('05326e7bc09d','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','task',1,'{"id":"fbc24f3e0c98","branch":"downtown","channel":"email","contact":"quote@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"quote","text":"How much is a tune-up?","stage":"classifier","confidence":0.9233331084251404,"elapsed_ms":9.402679999766406}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"retrieval":2,"lookup":1}}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"How much is a tune-up?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','drafts',1,'{"version":1,"digest":"1921e3cba94ebd2561e98b88304ea654ee3c675d2fc75ad72a3918947b291d66","facts_digest":"b1668ea517a64381a0565e593db5253581c312bd44fb718d2458c8a26ec342db","input_version":1,"reply":{"text":"Hi,\n\nOur price for Tune-up is $60.00. The work usually takes 2 days.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":{"lines":[{"service":"Tune-up","quantity":1,"unit":"each","unit_price":"60.00","days":2,"working_days":false,"is_from":false,"up_to":null,"subject_to_inspection":false,"own_price":false}],"currency":"USD","options":[],"revised_by":null,"earliest":null},"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOur price for Tune-up is $60.00. The work usually takes 2 days.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to quote (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Nothing needed looking up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('fbc24f3e0c98','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','task',1,'{"id":"d7c9fa950b83","branch":"downtown","channel":"email","contact":"approved@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1003 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.16306599991366966}],"numbers":["BK-1003"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"1bf16af855993321e7ab9e4cee22296e","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":2}}');
INSERT INTO "contents" VALUES('d7c9fa950b83','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','drafts',1,'{"version":1,"digest":"aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7","facts_digest":"c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1003 is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1003","evidence":{"orders":[{"id":"BK-1003","items":[{"name":"green cargo bike","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":"2026-03-06T20:00:00Z","missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1003 is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1003: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','approvals',1,'{"id":"1bf16af855993321e7ab9e4cee22296e","draft_version":1,"digest":"aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7","approver":{"staff_id":"57a9be49d098","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('d7c9fa950b83','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('dc7e399d9b1d','task',1,'{"id":"dc7e399d9b1d","branch":"downtown","channel":"email","contact":"received@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}');
INSERT INTO "contents" VALUES('dc7e399d9b1d','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('dc7e399d9b1d','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
CREATE TABLE drafts (
	task_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	facts_digest VARCHAR NOT NULL, 
	author_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (task_id, version), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "drafts" VALUES('8db9c86d908d',1,'5e923fcb9dd94d79ae48abcfa032e321b6fa1dfcccb7f711b78fb01b213ca656','c1cf2ef464bba5689c778d203978163c82392d804fdf03a0b70c0c7e259c2ab6','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('8b44877302ad',1,'bb1f12b24dade2e19005288e6d1cfde22ee91adec857f556d5f7eb88f8a8b9b7','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('8b44877302ad',2,'be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','57a9be49d098','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('df00357a934e',1,'84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('0b195331dc7c',1,'0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be','19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('33f8016a83f5',1,'649b192b2c5e6778c6b8b980e0c3d3bb5d49b9d951ff82cbcdc2ee4b293c48a4','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('45e04d59e9d9',1,'d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('3a996582a871',1,'98144f96aa3f775b286f3ea55b1480c442b4c1a2d452e94cd091bf3db5d85db5','2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('d550ab8b666a',1,'9cc63cc74eb6d2e61dbc60a011f12c8db95e5d16188cadfd5eb5a9c4261f81fa','1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('9dce9b66a6e1',1,'b3c99adb656afd20f77587b0e84546fdc72b48b2727212d25e9eb6dc960ad0fb','7cccfb935cc0d1cc28a81af19ea70b6f41ecdaab8a8a7068853f50e708461b48','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('05326e7bc09d',1,'7fe7ffd77d97685124e50d6dffdd7d49f024c59e346b5e98f9f519c45cd30acc','2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('fbc24f3e0c98',1,'1921e3cba94ebd2561e98b88304ea654ee3c675d2fc75ad72a3918947b291d66','b1668ea517a64381a0565e593db5253581c312bd44fb718d2458c8a26ec342db','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('d7c9fa950b83',1,'aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7','c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1','','2026-03-03 10:00:00.000000');
CREATE TABLE first_looks (
	branch VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (branch)
);
INSERT INTO "first_looks" VALUES('downtown','2026-03-03 10:00:00.000000');
INSERT INTO "first_looks" VALUES('west','2026-03-03 10:00:00.000000');
CREATE TABLE incidents (
	position INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	ended_at DATETIME, 
	dismissed_by VARCHAR, 
	alert_attempts INTEGER NOT NULL, 
	alert_due_at DATETIME, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
CREATE TABLE inputs (
	task_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (task_id, version), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "inputs" VALUES('8b44877302ad',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('df00357a934e',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('0b195331dc7c',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('33f8016a83f5',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('45e04d59e9d9',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('3a996582a871',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('d550ab8b666a',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('9dce9b66a6e1',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('05326e7bc09d',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('fbc24f3e0c98',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('d7c9fa950b83',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('dc7e399d9b1d',1,'2026-03-03 10:00:00.000000');
CREATE TABLE model_calls (
	position INTEGER NOT NULL, 
	task_id VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	operation VARCHAR NOT NULL, 
	prompt_version VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	outcome VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	input_tokens INTEGER NOT NULL, 
	output_tokens INTEGER NOT NULL, 
	cost_billionths BIGINT NOT NULL, 
	elapsed_ms FLOAT NOT NULL, 
	estimated BOOLEAN NOT NULL, 
	budget VARCHAR NOT NULL, 
	PRIMARY KEY (position), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
CREATE TABLE occasions (
	branch VARCHAR NOT NULL, 
	after_days INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	PRIMARY KEY (branch, after_days)
);
INSERT INTO "occasions" VALUES('downtown',0,'2026-03-03 10:00:00.000000');
INSERT INTO "occasions" VALUES('west',0,'2026-03-03 10:00:00.000000');
CREATE TABLE opt_out_holds (
	task_id VARCHAR NOT NULL, 
	input_version INTEGER NOT NULL, 
	contact_digest VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	decided_by VARCHAR, 
	decided_at DATETIME, 
	PRIMARY KEY (task_id, input_version), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "opt_out_holds" VALUES('dc7e399d9b1d',1,'d9b86d01b05903c206a1b2cda56a3cf71f208e86521e57cf89ceb6d6b04f73a6','unread',NULL,NULL);
CREATE TABLE outbox (
	task_id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	leased_until DATETIME, 
	PRIMARY KEY (task_id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "outbox" VALUES('df00357a934e',7,'2026-03-03 10:00:01.000000',NULL);
INSERT INTO "outbox" VALUES('d7c9fa950b83',5,'2026-03-03 10:00:00.000000',NULL);
INSERT INTO "outbox" VALUES('dc7e399d9b1d',1,'2026-03-03 10:00:00.000000',NULL);
CREATE TABLE passes (
	hash VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	staff_id VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(staff_id) REFERENCES staff (id)
);
CREATE TABLE pauses (
	position INTEGER NOT NULL, 
	paused BOOLEAN NOT NULL, 
	actor_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (position)
);
INSERT INTO "pauses" VALUES(1,1,'local-owner','2026-03-03 10:00:00.000000');
CREATE TABLE question_decisions (
	answer_position INTEGER NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	actor_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (answer_position), 
	FOREIGN KEY(answer_position) REFERENCES answers (position)
);
CREATE TABLE releases (
	position INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	first_run_at DATETIME NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
INSERT INTO "releases" VALUES(1,'b45b5848b336','[["build", "0.1.0+592af4ca"], ["contracts", "lookup v1+7ad5050a, retrieval v1+3aaca9eb, orchestrator v1+a9459137, sender v1+37548c5c"], ["schema", "orchestrator 0010, sender 0005"], ["state_table", "e99cf6df"], ["settings", "3d9eaa53"], ["permissions", "c66a5e5a"], ["model", "none"], ["prompts", "b2bf307b"], ["templates", "eaf03b81"], ["routes", "none"], ["examples", "none"], ["reference", "none"], ["cases", "none"]]','2026-03-03 10:00:00.000000');
CREATE TABLE reports (
	task_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	approval_id VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (task_id, number), 
	FOREIGN KEY(approval_id) REFERENCES approvals (id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "reports" VALUES('8b44877302ad',1,'620c088aa8413fe5014c54ac94c45ed5','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('df00357a934e',1,'6fa83ff3cc7271b31f7e9bd51a147088','unknown','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('0b195331dc7c',1,'628487d72de03ec4fc24010e2903d78b','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('45e04d59e9d9',1,'5fe8a4ae48b2d3a8c956bd4e8e9854c7','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('3a996582a871',1,'936222bc98a3976ef7f4bdcd6ddba812','accepted','2026-03-03 10:00:00.000000');
CREATE TABLE requests (
	caller_id VARCHAR NOT NULL, 
	request_id VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	task_id VARCHAR, 
	result TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (caller_id, request_id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "requests" VALUES('local-owner','353da540-b08f-4a82-ae2b-ab3c4a9a4d2f','afdaa357b6dcb12638fa34cbf2c7ec0db801f8bd88692c619b14382e5db3f29c',NULL,'{"id":"57a9be49d098","name":"Ada","role":"clerk","branches":["downtown"],"active":true,"has_password":false,"salt":"e66d4326f35f75e98795db63b2510756"}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','626297fa-015b-4a76-909b-de5898ac8cc2','98d4d6af1aac694a59bea45870cadb6ff5e3e18fa3b900fb39afe127a0f897ea','8b44877302ad','{"id":"8b44877302ad","branch":"downtown","channel":"email","contact":"sent@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('57a9be49d098','64d0b1b7-0ab7-4914-838d-fdb2ab993d78','a69d03e3738c571e38acb90719f6252d284c2b2516fe4f58399c5e2d747c511f','8b44877302ad','{"id":"8b44877302ad","branch":"downtown","channel":"email","contact":"sent@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"bb1f12b24dade2e19005288e6d1cfde22ee91adec857f556d5f7eb88f8a8b9b7","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""},{"version":2,"digest":"be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"57a9be49d098","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":1.268083000468323}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":1}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('57a9be49d098','c63e5471-661a-429c-9038-da1f248d907d','4ff1c07d338354d4e54fb07f81ac720c4446badf6d9f963143accab3c0a3e9ac','8b44877302ad','{"id":"8b44877302ad","branch":"downtown","channel":"email","contact":"sent@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"approved","note":"Approved version 2.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"bb1f12b24dade2e19005288e6d1cfde22ee91adec857f556d5f7eb88f8a8b9b7","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""},{"version":2,"digest":"be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"57a9be49d098","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"620c088aa8413fe5014c54ac94c45ed5","draft_version":2,"digest":"be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d","approver":{"staff_id":"57a9be49d098","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":1.268083000468323}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"620c088aa8413fe5014c54ac94c45ed5","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','fc7418e4-0c4e-48b0-9077-67adab9e4aac','dad9ef0c8459ef36d86d10e4c1f70b06c50f659ae5ebd068b4db980d9b8c4252','df00357a934e','{"id":"df00357a934e","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','bf5a03c1-efcd-4dd9-b562-1844bfad11ee','0b807be068e5940e6789fc4af48f0c2d4a9409c96d6a57fcacf84ef6faa95774','df00357a934e','{"id":"df00357a934e","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"6fa83ff3cc7271b31f7e9bd51a147088","draft_version":1,"digest":"84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.46475999988615513}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"6fa83ff3cc7271b31f7e9bd51a147088","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','8ffc7777-84d5-4aba-a841-5e4d2b439b74','a3b38aced1401aacedfa122514731252ed62f817c3f4291ecdc879b67a5d1fc7','0b195331dc7c','{"id":"0b195331dc7c","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','88264208-b180-4219-a5fd-8f2824a7cec5','70ae08cef2726ca3ce9cb27ae2cedc8adddbf57f8c28f4bc0a2a9753d2233516','0b195331dc7c','{"id":"0b195331dc7c","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of this contact: missing.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be","facts_digest":"19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056","input_version":1,"reply":{"text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":["contact missing"],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":true,"template_text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"628487d72de03ec4fc24010e2903d78b","draft_version":1,"digest":"0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is my bike ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.33970599997701356}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"628487d72de03ec4fc24010e2903d78b","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','04eb75ad-f10e-4079-b820-58bf502ebe8a','2b23057380356685fb10afa25bf5a857c6aca2fa45420e201a0eab79c87f2594','33f8016a83f5','{"id":"33f8016a83f5","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('57a9be49d098','62a2dde1-9a0a-44aa-af19-8de34ddfaba5','94f9e43a199be53b470b9d694d213172eddcb1dab7b96018528b7011c925b523','33f8016a83f5','{"id":"33f8016a83f5","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"cancelled","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"cancel","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"cancelled","note":"Cancelled: They came in.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"649b192b2c5e6778c6b8b980e0c3d3bb5d49b9d951ff82cbcdc2ee4b293c48a4","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.31981899974198313}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":{"state":"cancelled","reason":"They came in."},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":1}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','a47da149-ea24-46dc-80ab-36a0f87be639','697274f87e3fe58a707a142ede967f5631e24d1411b5dffa305b4d9db72638a6','45e04d59e9d9','{"id":"45e04d59e9d9","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""},{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""},{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","draft_version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[{"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}],"reports":[{"operation":{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"7a9ed4aa-f2f3-472c-b157-d8ad23294f53","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','0c812b69-675b-428c-974d-293a80ab97c0','69994c0c03b188e23b35ccf9fcad888f180c0a26ecd443270106dfbc0dd775f7','45e04d59e9d9','{"id":"45e04d59e9d9","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""},{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""},{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","draft_version":1,"digest":"d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[{"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}],"reports":[{"operation":{"id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"7a9ed4aa-f2f3-472c-b157-d8ad23294f53","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"5fe8a4ae48b2d3a8c956bd4e8e9854c7","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','b92428d7-dd53-4ed7-957e-a4a06396052c','7c09',NULL,'{"task_ids":["45e04d59e9d9"],"report_ids":[],"open_task_ids":[],"unsettled_task_ids":[],"attachments":0,"accepted_questions":0,"copies":[],"copy_problems":[]}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','915db3f8-ed09-4d6d-b2c8-d92e60026111','f99f2058e1c0cb62a43d3e0db9a896b26038385152f4876725a5ee95991ee751',NULL,'{"id":"9c21b7ac","route":"faq","branch":"downtown","until":"2026-03-31","daily_limit":1,"owner":{"staff_id":"local-owner","name":"Local owner"},"granted_at":"2026-03-03T10:00:00Z","revoked_at":null,"used_today":0}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','6fdf15db-b8dc-4d3e-9634-a5bced2e612f','3d2ad9fcdce66264ebbbe2009fa24a458ba4781837f787281d1f0a16a540a25e','3a996582a871','{"id":"3a996582a871","branch":"downtown","channel":"email","contact":"unattended@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','490445a3-8793-4d71-a326-bab41bec077d','f6a02657cd61ef573eb7b596236b0e445c69c10b77208342db58d61242e4cd31','d550ab8b666a','{"id":"d550ab8b666a","branch":"downtown","channel":"email","contact":"complaint@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','771815f6-c937-4977-8d69-29ebbc681683','4a46f47fadcd778ed46b9746426565bbb482b3dddbc860a96d5635eec21cf827','9dce9b66a6e1','{"id":"9dce9b66a6e1","branch":"downtown","channel":"email","contact":"estimate@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1002 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','be96d9cc-4ffb-4043-a8e0-08ac72321379','330d1cad258f51006d5ccb160af69e3f2c7abf5305bf6cec288d53c3e7a3217c','05326e7bc09d','{"id":"05326e7bc09d","branch":"downtown","channel":"email","contact":"hours@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','652ddaef-4e2b-4fff-b79d-2898dd3a7c7b','7234acb43d65ef998a98f9b439a2f0711a931495319fbb54dac1c5b1d2082c54','fbc24f3e0c98','{"id":"fbc24f3e0c98","branch":"downtown","channel":"email","contact":"quote@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"How much is a tune-up?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','e283806f-e323-4c05-9b45-f65fc101b910','dd4be699d537ac3921bd83dd868b1e5956e68a1dab6d6b9e6145433064c32627',NULL,'{}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','ebfbdde5-42ef-44b8-8838-4bbdfc5e1653','40ac4fee4c764844c1f4e6f2ce8cf280159634f06c08ef5e6dc6fcd4956ed711','d7c9fa950b83','{"id":"d7c9fa950b83","branch":"downtown","channel":"email","contact":"approved@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('57a9be49d098','2fdd760a-49fd-4558-9ed7-74b5a3106870','bdfd8841662eb53d5f5e69a32a1565b69546a14d9e17cd7cc2ebd4469c41702e','d7c9fa950b83','{"id":"d7c9fa950b83","branch":"downtown","channel":"email","contact":"approved@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1003: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"57a9be49d098","name":"Ada"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7","facts_digest":"c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1003 is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1003","evidence":{"orders":[{"id":"BK-1003","items":[{"name":"green cargo bike","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":"2026-03-06T20:00:00Z","missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1003 is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"b45b5848b336","traceparent":""}],"approvals":[{"id":"1bf16af855993321e7ab9e4cee22296e","draft_version":1,"digest":"aaf0e53052e30514c625ec13a29bf65e03d277e00fb5edf61ec9e102a3f0beb7","approver":{"staff_id":"57a9be49d098","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1003 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.16306599991366966}],"numbers":["BK-1003"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"1bf16af855993321e7ab9e4cee22296e","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','2a3341db-f797-472c-838e-869212dfe60e','617c84f9db39fdf4f6b9d1e1168548cb91b95bd2252dcbe3d29f4170b6cf6544','dc7e399d9b1d','{"id":"dc7e399d9b1d","branch":"downtown","channel":"email","contact":"received@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"b45b5848b336","calls":{}}','2026-03-03 10:00:00.000000');
CREATE TABLE restores (
	position INTEGER NOT NULL, 
	epoch BIGINT NOT NULL, 
	at DATETIME NOT NULL, 
	resumed_at DATETIME, 
	PRIMARY KEY (position)
);
CREATE TABLE schedules (
	branch VARCHAR NOT NULL, 
	route VARCHAR NOT NULL, 
	looked_at DATETIME NOT NULL, 
	PRIMARY KEY (branch, route)
);
CREATE TABLE shelf (
	branch VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	item_names VARCHAR NOT NULL, 
	ready_since DATETIME NOT NULL, 
	is_old BOOLEAN NOT NULL, 
	place VARCHAR NOT NULL, 
	left_at DATETIME, 
	PRIMARY KEY (branch, number)
);
INSERT INTO "shelf" VALUES('downtown','BK-1001','050073e4cd3da6321336a0154614fc688478b979150b7246f0f25949fb3abc3e','2026-03-03 10:00:00.000000',1,'shelf',NULL);
INSERT INTO "shelf" VALUES('west','BK-2001','ee6f086cdfc1e322e4b0127fcdc2c7589fbdb6fa71f80375d97a7b5be4aa2c90','2026-03-03 10:00:00.000000',1,'shelf',NULL);
INSERT INTO "shelf" VALUES('downtown','BK-1004','bd1aa18a6b777c25dd00689019d9ec868af1f49304aeeeaa94b43f09b6f35f29','2026-03-03 10:00:00.000000',0,'shelf',NULL);
CREATE TABLE staff (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	branches JSON NOT NULL, 
	active BOOLEAN NOT NULL, 
	token_hash VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	pin_hash VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (name_key), 
	UNIQUE (token_hash)
);
INSERT INTO "staff" VALUES('local-owner','Local owner','local owner','owner','[]',1,'c32c7bb97d785c65916c05538cfc0f9d94768cb167eb73615071783ccc4bef77',NULL,NULL);
INSERT INTO "staff" VALUES('57a9be49d098','Ada','ada','clerk','["downtown"]',1,'44da2f464b58171a1374881a065adefaf5186cbcc2cf9a111eea0a178d53446e','$argon2id$v=19$m=65536,t=3,p=4$S99BOIQpNHlTTwX+VevZUQ$8h4IE8gLO9w4FMSuTFuOYi7Lj35jtkGPVwS3Z9r83nw',NULL);
CREATE TABLE standing_approvals (
	id VARCHAR NOT NULL, 
	route VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	until DATE NOT NULL, 
	daily_limit INTEGER NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	granted_at DATETIME NOT NULL, 
	revoked_by VARCHAR, 
	revoked_at DATETIME, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner_id) REFERENCES staff (id), 
	FOREIGN KEY(revoked_by) REFERENCES staff (id)
);
INSERT INTO "standing_approvals" VALUES('9c21b7ac','faq','downtown','2026-03-31',1,'local-owner','2026-03-03 10:00:00.000000',NULL,NULL);
CREATE TABLE standing_uses (
	approval_id VARCHAR NOT NULL, 
	standing_approval_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	PRIMARY KEY (approval_id, standing_approval_id), 
	FOREIGN KEY(approval_id) REFERENCES approvals (id), 
	FOREIGN KEY(standing_approval_id) REFERENCES standing_approvals (id)
);
INSERT INTO "standing_uses" VALUES('936222bc98a3976ef7f4bdcd6ddba812','9c21b7ac','2026-03-03');
CREATE TABLE summaries (
	task_id VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	kind VARCHAR NOT NULL, 
	queue VARCHAR NOT NULL, 
	waits_on_staff BOOLEAN NOT NULL, 
	words TEXT NOT NULL, 
	waiting_since DATETIME NOT NULL, 
	urgency VARCHAR NOT NULL, 
	collection_at DATETIME, 
	quoted FLOAT NOT NULL, 
	covered BOOLEAN NOT NULL, 
	approval_seconds FLOAT, 
	unedited BOOLEAN NOT NULL, 
	handoff_reasons JSON NOT NULL, 
	lookup_failed BOOLEAN NOT NULL, 
	validation_failed BOOLEAN NOT NULL, 
	send_unknown BOOLEAN NOT NULL, 
	unanswered JSON NOT NULL, priorities JSON, 
	PRIMARY KEY (task_id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "summaries" VALUES('8db9c86d908d','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','ready_notice','ready',0,'8db9c86d908d
+16145550101
bk-1004
bk1004
hi, it''s spoke & chain. good news: order bk-1004 (black fixie) is ready to pick up.','2026-03-03 10:00:00.000000','low',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('8b44877302ad','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'8b44877302ad
sent@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 is ready to pick up.

thanks,
spoke & chain, main street
bk-1001 is ready to pick up.','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,0,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('df00357a934e','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','problems',1,'df00357a934e
unknown@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 is ready to pick up.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,1,'[]','{}');
INSERT INTO "summaries" VALUES('0b195331dc7c','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','waiting',0,'0b195331dc7c
unidentified@example.com

is my bike ready?
hi,

we''d be glad to check. could you send us the order number from your ticket?

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('33f8016a83f5','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'33f8016a83f5
cancelled@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 is ready to pick up.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('45e04d59e9d9','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'45e04d59e9d9','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('3a996582a871','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'3a996582a871
unattended@example.com

what are your opening hours?
hi,

we are open monday to saturday from 9am to 6pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('d550ab8b666a','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','decision',1,'d550ab8b666a
complaint@example.com

you scratched my frame and i am very unhappy
hi,

thank you for telling us about this. we have received your message, and it is with a member of our team.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','high',NULL,0.0,0,NULL,1,'["complaint"]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('9dce9b66a6e1','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','decision',1,'9dce9b66a6e1
estimate@example.com
bk-1002
bk1002

is bk-1002 ready?
hi,

order bk-1002 is with a mechanic.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('05326e7bc09d','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','ready',1,'05326e7bc09d
hours@example.com

what are your opening hours?
hi,

we are open monday to saturday from 9am to 6pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('fbc24f3e0c98','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','ready',1,'fbc24f3e0c98
quote@example.com

how much is a tune-up?
hi,

our price for tune-up is $60.00. the work usually takes 2 days.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,60.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('d7c9fa950b83','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',1,'d7c9fa950b83
approved@example.com
bk-1003
bk1003

is bk-1003 ready?
hi,

order bk-1003 is with a mechanic. your confirmed pickup time is friday, march 6 at 3 pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal','2026-03-06 20:00:00.000000',0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('dc7e399d9b1d','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','decision',0,'dc7e399d9b1d
received@example.com

is bk-1001 ready?','2026-03-03 10:00:00.000000','normal',NULL,0.0,0,NULL,1,'[]',0,0,0,'[]','{}');
CREATE TABLE tasks (
	position INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	branch VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	enquiry_key VARCHAR, 
	PRIMARY KEY (position), 
	UNIQUE (enquiry_key), 
	UNIQUE (id)
);
INSERT INTO "tasks" VALUES(1,'8db9c86d908d','downtown','draft_ready',2,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(2,'8b44877302ad','downtown','sent',8,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(3,'df00357a934e','downtown','send_unknown',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','7762c0b5e620ba9ee233a2c3178d14495cad231c44c1c1810c4b36bec0da7fc8');
INSERT INTO "tasks" VALUES(4,'0b195331dc7c','downtown','awaiting_identification',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','9cd602b21ac2d2bf7d5a4cff56ed0ab6299d7e93206ddc488b6b32db8204c2f5');
INSERT INTO "tasks" VALUES(5,'33f8016a83f5','downtown','cancelled',5,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(6,'45e04d59e9d9','downtown','sent',8,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(7,'3a996582a871','downtown','sent',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(8,'d550ab8b666a','downtown','human_handoff',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','ebd8bd1f69125d42f57105356e25492589ee71ff79b80a0017dfb060ef08a2db');
INSERT INTO "tasks" VALUES(9,'9dce9b66a6e1','downtown','awaiting_review',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','f3db0eb6fbd4c7b49f9a4ea7152db862f55d6fbfac91bc642db33dad92704d96');
INSERT INTO "tasks" VALUES(10,'05326e7bc09d','downtown','draft_ready',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','f8d040dc9f6a96d73f41fbaf47047c961c5306431fe003c72ca290aacfc45d77');
INSERT INTO "tasks" VALUES(11,'fbc24f3e0c98','downtown','draft_ready',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','4d75135fb24c8dc756f0d2d0658838a878f4e8835ff121d3641ddf94aec02876');
INSERT INTO "tasks" VALUES(12,'d7c9fa950b83','downtown','approved',5,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','b5a72515b2e40d5816989fd0d0e8e202e644db744a109e6c305d32de8a79c7fc');
INSERT INTO "tasks" VALUES(13,'dc7e399d9b1d','downtown','received',1,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','d9c6d60b7a4c981c2f8024a9b52b3bdf0b1c677e844069aabb28620536fb9b67');
CREATE TABLE tellings (
	branch VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	after_days INTEGER NOT NULL, 
	task_id VARCHAR NOT NULL, 
	PRIMARY KEY (branch, number, after_days), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "tellings" VALUES('downtown','BK-1004',0,'8db9c86d908d');
CREATE TABLE timeline (
	task_id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	event VARCHAR NOT NULL, 
	actor_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (task_id, revision), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "timeline" VALUES('8db9c86d908d',1,'raised','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8db9c86d908d',2,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',5,'edit','57a9be49d098','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',6,'approve','57a9be49d098','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',7,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8b44877302ad',8,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('df00357a934e',7,'reported','','send_unknown','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',4,'drafted','','awaiting_identification','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('0b195331dc7c',7,'reported','','awaiting_identification','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('33f8016a83f5',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('33f8016a83f5',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('33f8016a83f5',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('33f8016a83f5',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('33f8016a83f5',5,'cancel','57a9be49d098','cancelled','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',7,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('45e04d59e9d9',8,'erased','local-owner','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3a996582a871',7,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d550ab8b666a',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d550ab8b666a',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d550ab8b666a',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d550ab8b666a',4,'drafted','','human_handoff','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('9dce9b66a6e1',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('9dce9b66a6e1',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('9dce9b66a6e1',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('9dce9b66a6e1',4,'drafted','','awaiting_review','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('05326e7bc09d',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('05326e7bc09d',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('05326e7bc09d',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('05326e7bc09d',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('fbc24f3e0c98',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('fbc24f3e0c98',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('fbc24f3e0c98',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('fbc24f3e0c98',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d7c9fa950b83',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d7c9fa950b83',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d7c9fa950b83',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d7c9fa950b83',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d7c9fa950b83',5,'approve','57a9be49d098','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('dc7e399d9b1d',1,'message','','received','2026-03-03 10:00:00.000000');
CREATE TABLE viewings (
	task_id VARCHAR NOT NULL, 
	staff_id VARCHAR NOT NULL, 
	seen_at DATETIME NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	seconds FLOAT, 
	PRIMARY KEY (task_id, staff_id), 
	FOREIGN KEY(staff_id) REFERENCES staff (id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
CREATE TABLE weights (
	position INTEGER NOT NULL, 
	weights JSON NOT NULL, 
	actor_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (position)
);
CREATE TABLE wrong_tries (
	name_hash VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	PRIMARY KEY (name_hash)
);
CREATE INDEX tasks_by_branch ON tasks (branch, position);
CREATE INDEX tasks_by_state ON tasks (state, position);
CREATE INDEX ix_answers_question_id ON answers (question_id);
CREATE UNIQUE INDEX one_approval_per_draft ON approvals (task_id, draft_version);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_requests_task_id ON requests (task_id);
CREATE INDEX ix_summaries_created_at ON summaries (created_at);
CREATE INDEX summaries_by_queue ON summaries (queue, updated_at);
CREATE INDEX ix_alerts_outcome ON alerts (outcome);
CREATE INDEX ix_tellings_task_id ON tellings (task_id);
CREATE INDEX ix_model_calls_task_id ON model_calls (task_id);
CREATE INDEX ix_model_calls_at ON model_calls (at);
CREATE INDEX ix_standing_uses_day ON standing_uses (day);
CREATE INDEX summaries_by_branch ON summaries (branch, queue, updated_at);
CREATE INDEX summaries_by_start ON summaries (branch, created_at);
CREATE INDEX summaries_by_unknown_send ON summaries (send_unknown);
CREATE INDEX ix_opt_out_holds_contact_digest ON opt_out_holds (contact_digest);
CREATE INDEX ix_opt_out_holds_state ON opt_out_holds (state);
COMMIT;
