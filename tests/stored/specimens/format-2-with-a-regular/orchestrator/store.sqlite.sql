BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "approvals" VALUES('2dde5be1bba24a77addf1db181799ace','10b323610beb',2,'9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760','d955e52f035b','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('c97b4945a4336acc1bfc707ecc9cad12','8e95ac8f22dd',1,'1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('ae8ecec828039caa7095edd47209204d','4e3312184eee',1,'36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('b71fafe63711bc8194103d4ab3a7762e','d3f7a91d8666',1,'2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604','8644c734e9cb',1,'3876423049bb3bb715c733682d5261c9a6ea3da565d692b552932a4258133818','local-owner','2026-03-03 10:00:00.000000');
INSERT INTO "approvals" VALUES('f698063685c4e43ec9b6b15e1257186c','093e8a387451',1,'1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4','local-owner','2026-03-03 10:00:01.000000');
INSERT INTO "approvals" VALUES('2694a78feba79881720ded80bd038f57','298dcae33998',1,'fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db','local-owner','2026-03-03 10:00:02.000000');
INSERT INTO "approvals" VALUES('d14ee866d155f15ec48e2689c64e3b99','78311890fc65',1,'85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f','d955e52f035b','2026-03-03 10:00:03.000000');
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
INSERT INTO "attempts" VALUES('2dde5be1bba24a77addf1db181799ace',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('c97b4945a4336acc1bfc707ecc9cad12',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('ae8ecec828039caa7095edd47209204d',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('b71fafe63711bc8194103d4ab3a7762e',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604',1,'2026-03-03 10:00:00.000000');
INSERT INTO "attempts" VALUES('f698063685c4e43ec9b6b15e1257186c',1,'2026-03-03 10:00:01.000000');
INSERT INTO "attempts" VALUES('2694a78feba79881720ded80bd038f57',1,'2026-03-03 10:00:02.000000');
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
INSERT INTO "contents" VALUES('3e6a0b69b83e','task',1,'{"id":"3e6a0b69b83e","branch":"downtown","channel":"sms","contact":"+16145550101","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":null,"notice":{"number":"BK-1004","ready_since":"2026-03-03T10:00:00Z","after_days":0,"withdrawn":false},"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}');
INSERT INTO "contents" VALUES('3e6a0b69b83e','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"raised","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"BK-1004 has become ready.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('3e6a0b69b83e','drafts',1,'{"version":1,"digest":"4d286cc0ec249e8a45e2985cc8ebd12e6a8d5fa43b8115250893804b03a364cf","facts_digest":"c1cf2ef464bba5689c778d203978163c82392d804fdf03a0b70c0c7e259c2ab6","input_version":0,"reply":{"text":"Hi, it''s Spoke & Chain. Good news: order BK-1004 (black fixie) is ready to pick up.","account":"sandbox","subject":"","evidence":{"orders":[{"id":"BK-1004","items":[{"name":"black fixie","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"same","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi, it''s Spoke & Chain. Good news: order BK-1004 (black fixie) is ready to pick up.","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('3e6a0b69b83e','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','task',1,'{"id":"10b323610beb","branch":"downtown","channel":"email","contact":"sent@example.com","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.9117560002778191}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"2dde5be1bba24a77addf1db181799ace","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('10b323610beb','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','drafts',1,'{"version":1,"digest":"9473dc7a97c259fb38c884102b7d82d66011c35ea7d3b7570a9b78520c514ebc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','drafts',2,'{"version":2,"digest":"9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"d955e52f035b","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','approvals',1,'{"id":"2dde5be1bba24a77addf1db181799ace","draft_version":2,"digest":"9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760","approver":{"staff_id":"d955e52f035b","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"approved","note":"Approved version 2.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','attempts',1,'{"approval_id":"2dde5be1bba24a77addf1db181799ace","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('10b323610beb','reports',1,'{"operation":{"id":"2dde5be1bba24a77addf1db181799ace","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"320dc1d2-8b76-4f35-8805-8f7a71fcdae6","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('10b323610beb','timeline',8,'{"revision":8,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','task',1,'{"id":"8e95ac8f22dd","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"send_unknown","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":"2026-03-03T10:00:01Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.2393080012552673}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"c97b4945a4336acc1bfc707ecc9cad12","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','drafts',1,'{"version":1,"digest":"1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','approvals',1,'{"id":"c97b4945a4336acc1bfc707ecc9cad12","draft_version":1,"digest":"1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','attempts',1,'{"approval_id":"c97b4945a4336acc1bfc707ecc9cad12","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','reports',1,'{"operation":{"id":"c97b4945a4336acc1bfc707ecc9cad12","outcome":"unknown","sealed":false,"reason":"The provider''s answer did not arrive.","receipt":null,"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('8e95ac8f22dd','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"send_unknown","note":"The message may have been sent. The provider''s answer did not arrive.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','task',1,'{"id":"4e3312184eee","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"awaiting_identification","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is my bike ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.19460399926174432}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('4e3312184eee','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','drafts',1,'{"version":1,"digest":"36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5","facts_digest":"19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056","input_version":1,"reply":{"text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":["contact missing"],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":true,"template_text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of this contact: missing.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','approvals',1,'{"id":"ae8ecec828039caa7095edd47209204d","draft_version":1,"digest":"36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','attempts',1,'{"approval_id":"ae8ecec828039caa7095edd47209204d","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('4e3312184eee','reports',1,'{"operation":{"id":"ae8ecec828039caa7095edd47209204d","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"cfcfb043-5c4a-4b5e-b231-a6af7d6d2a39","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('4e3312184eee','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','task',1,'{"id":"d1451abd1fae","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"cancelled","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.19370300105947535}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":{"state":"cancelled","reason":"They came in."},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":1}}');
INSERT INTO "contents" VALUES('d1451abd1fae','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','drafts',1,'{"version":1,"digest":"6125ff4d237c832c797dc384ba88e77c5629431b5b4a2c5d84dc080669880e8e","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d1451abd1fae','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"cancel","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"cancelled","note":"Cancelled: They came in.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','task',1,'{"id":"d3f7a91d8666","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"b71fafe63711bc8194103d4ab3a7762e","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}');
INSERT INTO "contents" VALUES('d3f7a91d8666','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','drafts',1,'{"version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','approvals',1,'{"id":"b71fafe63711bc8194103d4ab3a7762e","draft_version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','attempts',1,'{"approval_id":"b71fafe63711bc8194103d4ab3a7762e","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','reports',1,'{"operation":{"id":"b71fafe63711bc8194103d4ab3a7762e","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"40958f81-b663-41b6-b8bf-ef8ccbc901f1","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('d3f7a91d8666','timeline',8,'{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','task',1,'{"id":"8644c734e9cb","branch":"downtown","channel":"email","contact":"unattended@example.com","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":6704.237128000386}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"1c64af64bf3b9aaf97e2e4ccd38cb604","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"retrieval":31,"sender":1}}');
INSERT INTO "contents" VALUES('8644c734e9cb','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','drafts',1,'{"version":1,"digest":"3876423049bb3bb715c733682d5261c9a6ea3da565d692b552932a4258133818","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','approvals',1,'{"id":"1c64af64bf3b9aaf97e2e4ccd38cb604","draft_version":1,"digest":"3876423049bb3bb715c733682d5261c9a6ea3da565d692b552932a4258133818","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":["52ecd4cb"],"traceparent":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1 in advance, by standing approval 52ecd4cb.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','attempts',1,'{"approval_id":"1c64af64bf3b9aaf97e2e4ccd38cb604","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('8644c734e9cb','reports',1,'{"operation":{"id":"1c64af64bf3b9aaf97e2e4ccd38cb604","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"a4800455-c408-437a-84c1-d42a1c0edddf","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}');
INSERT INTO "contents" VALUES('8644c734e9cb','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','task',1,'{"id":"5a3ab923fe48","branch":"downtown","channel":"email","contact":"complaint@example.com","state":"human_handoff","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"complaint","text":"You scratched my frame and I am very unhappy","stage":"rules","confidence":1.0,"elapsed_ms":0.545160999536165}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":{"reason":"complaint","detail":"The customer is unhappy, or worried about safety.","next_step":"Read the message and reply yourself, or take up the acknowledgement.","urgency":"high"},"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}');
INSERT INTO "contents" VALUES('5a3ab923fe48','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','drafts',1,'{"version":1,"digest":"d35bf596dc662b27070b4c75b3242ae907a3d13bb0dbf21214d6072d8cbf74ed","facts_digest":"1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252","input_version":1,"reply":{"text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to complaint (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Nothing needed looking up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('5a3ab923fe48','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"human_handoff","note":"Version 1: First draft. The customer is unhappy, or worried about safety.","trace_id":"","handoff_reason":"complaint"}');
INSERT INTO "contents" VALUES('bb28402f8bf2','task',1,'{"id":"bb28402f8bf2","branch":"downtown","channel":"email","contact":"estimate@example.com","state":"awaiting_review","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1002 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.27642800159810577}],"numbers":["BK-1002"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":1}}');
INSERT INTO "contents" VALUES('bb28402f8bf2','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1002 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('bb28402f8bf2','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('bb28402f8bf2','drafts',1,'{"version":1,"digest":"afad515b28cf2f1d0acd2feecc555aaedd68c089bc5256de53ba3f43f28e5251","facts_digest":"7cccfb935cc0d1cc28a81af19ea70b6f41ecdaab8a8a7068853f50e708461b48","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1002 (blue racer) is with a mechanic.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1002","evidence":{"orders":[{"id":"BK-1002","items":[{"name":"blue racer","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[{"kind":"estimate","text":"BK-1002 has no confirmed time. When will it be ready?","about":"BK-1002","customer_words":"","suggestion":null}],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1002 (blue racer) is with a mechanic.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('bb28402f8bf2','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('bb28402f8bf2','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1002: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('bb28402f8bf2','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_review","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','task',1,'{"id":"f4fcef11ce7c","branch":"downtown","channel":"email","contact":"hours@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":8.685206999871298}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"retrieval":3}}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','drafts',1,'{"version":1,"digest":"7e7b8d6f78ccdf46f56bcb62da697f69f0d9c3297e492a6221c13b4d31f9628e","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('f4fcef11ce7c','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('91f63005a025','task',1,'{"id":"91f63005a025","branch":"downtown","channel":"email","contact":"quote@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"quote","text":"How much is a tune-up?","stage":"classifier","confidence":0.925539493560791,"elapsed_ms":17.8484580010263}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"retrieval":1,"lookup":1}}');
INSERT INTO "contents" VALUES('91f63005a025','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"How much is a tune-up?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('91f63005a025','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('91f63005a025','drafts',1,'{"version":1,"digest":"e3ab11a4b0805c00fbe72d333ca6da8bfcd88586558351cf84dfcdc4577b926b","facts_digest":"b1668ea517a64381a0565e593db5253581c312bd44fb718d2458c8a26ec342db","input_version":1,"reply":{"text":"Hi,\n\nOur price for Tune-up is $60.00. The work usually takes 2 days.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":{"lines":[{"service":"Tune-up","quantity":1,"unit":"each","unit_price":"60.00","days":2,"working_days":false,"is_from":false,"up_to":null,"subject_to_inspection":false,"own_price":false}],"currency":"USD","options":[],"revised_by":null,"earliest":null},"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOur price for Tune-up is $60.00. The work usually takes 2 days.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('91f63005a025','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to quote (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('91f63005a025','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Nothing needed looking up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('91f63005a025','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','task',1,'{"id":"093e8a387451","branch":"downtown","channel":"email","contact":"regular@example.com","state":"sent","created_at":"2026-03-03T10:00:01Z","waiting_since":"2026-03-03T10:00:01Z","run":{"started_at":"2026-03-03T10:00:01Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.18714099860517308}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"f698063685c4e43ec9b6b15e1257186c","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":3,"sender":1}}');
INSERT INTO "contents" VALUES('093e8a387451','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:01Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:01Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','drafts',1,'{"version":1,"digest":"1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:01Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:01Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:01Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:01Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','approvals',1,'{"id":"f698063685c4e43ec9b6b15e1257186c","draft_version":1,"digest":"1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:01Z","expires_at":"2026-03-03T11:00:01Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:01Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','attempts',1,'{"approval_id":"f698063685c4e43ec9b6b15e1257186c","number":1,"granted_at":"2026-03-03T10:00:01Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:01Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('093e8a387451','reports',1,'{"operation":{"id":"f698063685c4e43ec9b6b15e1257186c","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"4e7db5f7-ed8a-44ef-ab60-ef99dd59710b","accepted_at":"2026-03-03T10:00:01Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:01Z"}');
INSERT INTO "contents" VALUES('093e8a387451','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:01Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','task',1,'{"id":"298dcae33998","branch":"downtown","channel":"email","contact":"regular@example.com","state":"sent","created_at":"2026-03-03T10:00:02Z","waiting_since":"2026-03-03T10:00:02Z","run":{"started_at":"2026-03-03T10:00:02Z","steps":1,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":12.900295998406364}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"2694a78feba79881720ded80bd038f57","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"retrieval":7,"sender":1}}');
INSERT INTO "contents" VALUES('298dcae33998','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:02Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:02Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','drafts',1,'{"version":1,"digest":"fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:02Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:02Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:02Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:02Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','approvals',1,'{"id":"2694a78feba79881720ded80bd038f57","draft_version":1,"digest":"fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:02Z","expires_at":"2026-03-03T11:00:02Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:02Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','attempts',1,'{"approval_id":"2694a78feba79881720ded80bd038f57","number":1,"granted_at":"2026-03-03T10:00:02Z","epoch":0,"traceparent":""}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',6,'{"revision":6,"at":"2026-03-03T10:00:02Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"The facts still hold. Granted attempt 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('298dcae33998','reports',1,'{"operation":{"id":"2694a78feba79881720ded80bd038f57","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"c27efa0e-2f08-4875-b3f0-d62724941b4a","accepted_at":"2026-03-03T10:00:02Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:02Z"}');
INSERT INTO "contents" VALUES('298dcae33998','timeline',7,'{"revision":7,"at":"2026-03-03T10:00:02Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"The provider took the message and reports it as delivered.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('28e11849889d','task',1,'{"id":"28e11849889d","branch":"downtown","channel":"email","contact":"regular@example.com","state":"human_handoff","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":2,"setbacks":0},"due_at":null,"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"complaint","text":"You scratched my frame and I am very unhappy","stage":"rules","confidence":1.0,"elapsed_ms":0.329956999848946}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":{"reason":"complaint","detail":"The customer is unhappy, or worried about safety.","next_step":"Read the message and reply yourself, or take up the acknowledgement.","urgency":"high"},"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}');
INSERT INTO "contents" VALUES('28e11849889d','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('28e11849889d','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('28e11849889d','drafts',1,'{"version":1,"digest":"616ff915ff091bbdd403365c01c57e1b0ed982458c07b7f9df902ec5deed1068","facts_digest":"1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252","input_version":1,"reply":{"text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nThank you for telling us about this. We have received your message, and it is with a member of our team.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:03Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('28e11849889d','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:03Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to complaint (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('28e11849889d','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:03Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Nothing needed looking up.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('28e11849889d','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:03Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"human_handoff","note":"Version 1: First draft. The customer is unhappy, or worried about safety.","trace_id":"","handoff_reason":"complaint"}');
INSERT INTO "contents" VALUES('78311890fc65','task',1,'{"id":"78311890fc65","branch":"downtown","channel":"email","contact":"approved@example.com","state":"approved","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1003 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.24864499937393703}],"numbers":["BK-1003"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"d14ee866d155f15ec48e2689c64e3b99","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}');
INSERT INTO "contents" VALUES('78311890fc65','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('78311890fc65','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('78311890fc65','drafts',1,'{"version":1,"digest":"85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f","facts_digest":"c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1003 (green cargo bike) is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1003","evidence":{"orders":[{"id":"BK-1003","items":[{"name":"green cargo bike","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":"2026-03-06T20:00:00Z","missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1003 (green cargo bike) is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:03Z","release_id":"32bb0f2be58b","traceparent":""}');
INSERT INTO "contents" VALUES('78311890fc65','timeline',2,'{"revision":2,"at":"2026-03-03T10:00:03Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('78311890fc65','timeline',3,'{"revision":3,"at":"2026-03-03T10:00:03Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1003: found.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('78311890fc65','timeline',4,'{"revision":4,"at":"2026-03-03T10:00:03Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('78311890fc65','approvals',1,'{"id":"d14ee866d155f15ec48e2689c64e3b99","draft_version":1,"digest":"85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f","approver":{"staff_id":"d955e52f035b","name":"Ada"},"approved_at":"2026-03-03T10:00:03Z","expires_at":"2026-03-03T11:00:03Z","accepted":false,"standing_ids":[],"traceparent":""}');
INSERT INTO "contents" VALUES('78311890fc65','timeline',5,'{"revision":5,"at":"2026-03-03T10:00:03Z","event":"approve","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}');
INSERT INTO "contents" VALUES('a41b50637f89','task',1,'{"id":"a41b50637f89","branch":"downtown","channel":"email","contact":"received@example.com","state":"received","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}');
INSERT INTO "contents" VALUES('a41b50637f89','inputs',1,'{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}');
INSERT INTO "contents" VALUES('a41b50637f89','timeline',1,'{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}');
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
INSERT INTO "drafts" VALUES('3e6a0b69b83e',1,'4d286cc0ec249e8a45e2985cc8ebd12e6a8d5fa43b8115250893804b03a364cf','c1cf2ef464bba5689c778d203978163c82392d804fdf03a0b70c0c7e259c2ab6','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('10b323610beb',1,'9473dc7a97c259fb38c884102b7d82d66011c35ea7d3b7570a9b78520c514ebc','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('10b323610beb',2,'9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','d955e52f035b','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('8e95ac8f22dd',1,'1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('4e3312184eee',1,'36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5','19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('d1451abd1fae',1,'6125ff4d237c832c797dc384ba88e77c5629431b5b4a2c5d84dc080669880e8e','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('d3f7a91d8666',1,'2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('8644c734e9cb',1,'3876423049bb3bb715c733682d5261c9a6ea3da565d692b552932a4258133818','2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('5a3ab923fe48',1,'d35bf596dc662b27070b4c75b3242ae907a3d13bb0dbf21214d6072d8cbf74ed','1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('bb28402f8bf2',1,'afad515b28cf2f1d0acd2feecc555aaedd68c089bc5256de53ba3f43f28e5251','7cccfb935cc0d1cc28a81af19ea70b6f41ecdaab8a8a7068853f50e708461b48','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('f4fcef11ce7c',1,'7e7b8d6f78ccdf46f56bcb62da697f69f0d9c3297e492a6221c13b4d31f9628e','2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('91f63005a025',1,'e3ab11a4b0805c00fbe72d333ca6da8bfcd88586558351cf84dfcdc4577b926b','b1668ea517a64381a0565e593db5253581c312bd44fb718d2458c8a26ec342db','','2026-03-03 10:00:00.000000');
INSERT INTO "drafts" VALUES('093e8a387451',1,'1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4','ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa','','2026-03-03 10:00:01.000000');
INSERT INTO "drafts" VALUES('298dcae33998',1,'fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db','2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f','','2026-03-03 10:00:02.000000');
INSERT INTO "drafts" VALUES('28e11849889d',1,'616ff915ff091bbdd403365c01c57e1b0ed982458c07b7f9df902ec5deed1068','1e13db05ba258bcfe4c06b07251e5f529f9cfac2697db35f4534f624e51c7252','','2026-03-03 10:00:03.000000');
INSERT INTO "drafts" VALUES('78311890fc65',1,'85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f','c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1','','2026-03-03 10:00:03.000000');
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
INSERT INTO "inputs" VALUES('10b323610beb',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('8e95ac8f22dd',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('4e3312184eee',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('d1451abd1fae',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('d3f7a91d8666',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('8644c734e9cb',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('5a3ab923fe48',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('bb28402f8bf2',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('f4fcef11ce7c',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('91f63005a025',1,'2026-03-03 10:00:00.000000');
INSERT INTO "inputs" VALUES('093e8a387451',1,'2026-03-03 10:00:01.000000');
INSERT INTO "inputs" VALUES('298dcae33998',1,'2026-03-03 10:00:02.000000');
INSERT INTO "inputs" VALUES('28e11849889d',1,'2026-03-03 10:00:03.000000');
INSERT INTO "inputs" VALUES('78311890fc65',1,'2026-03-03 10:00:03.000000');
INSERT INTO "inputs" VALUES('a41b50637f89',1,'2026-03-03 10:00:03.000000');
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
CREATE TABLE outbox (
	task_id VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	leased_until DATETIME, 
	PRIMARY KEY (task_id), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "outbox" VALUES('8e95ac8f22dd',7,'2026-03-03 10:00:04.500000',NULL);
INSERT INTO "outbox" VALUES('78311890fc65',5,'2026-03-03 10:00:03.000000',NULL);
INSERT INTO "outbox" VALUES('a41b50637f89',1,'2026-03-03 10:00:03.000000',NULL);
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
INSERT INTO "pauses" VALUES(1,1,'local-owner','2026-03-03 10:00:03.000000');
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
INSERT INTO "releases" VALUES(1,'32bb0f2be58b','[["build", "0.1.0+cee87ebe"], ["contracts", "lookup v1+f98781e2, retrieval v1+af242a8d, orchestrator v1+90199d2e, sender v1+f3b77ce5"], ["schema", "orchestrator 0008, sender 0004"], ["state_table", "30cc2ed9"], ["settings", "3d9eaa53"], ["permissions", "c66a5e5a"], ["model", "none"], ["prompts", "b2bf307b"], ["templates", "eaf03b81"], ["routes", "none"], ["examples", "none"], ["reference", "none"], ["cases", "none"]]','2026-03-03 10:00:00.000000');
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
INSERT INTO "reports" VALUES('10b323610beb',1,'2dde5be1bba24a77addf1db181799ace','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('8e95ac8f22dd',1,'c97b4945a4336acc1bfc707ecc9cad12','unknown','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('4e3312184eee',1,'ae8ecec828039caa7095edd47209204d','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('d3f7a91d8666',1,'b71fafe63711bc8194103d4ab3a7762e','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('8644c734e9cb',1,'1c64af64bf3b9aaf97e2e4ccd38cb604','accepted','2026-03-03 10:00:00.000000');
INSERT INTO "reports" VALUES('093e8a387451',1,'f698063685c4e43ec9b6b15e1257186c','accepted','2026-03-03 10:00:01.000000');
INSERT INTO "reports" VALUES('298dcae33998',1,'2694a78feba79881720ded80bd038f57','accepted','2026-03-03 10:00:02.000000');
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
INSERT INTO "requests" VALUES('local-owner','9c5df534-bec1-44c8-81cf-a3c45524226c','bcad27e8e351b33ab95501505cd470e2bf54575e2330651cef0b0bbe0089940c',NULL,'{"id":"d955e52f035b","name":"Ada","role":"clerk","branches":["downtown"],"active":true,"has_password":false,"salt":"92c6c45bd23387ee4737002400eb2ef7"}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','4fd819c7-7d5d-41cf-ab00-21807cc197b1','81ae7cf84afa0a1ae5aff2dd076ddab6438039f5b00079339633f5fdff626867','10b323610beb','{"id":"10b323610beb","branch":"downtown","channel":"email","contact":"sent@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('d955e52f035b','037f5290-0a99-420e-a7cf-f23532b7542d','44f7f1beb507d4146ce00f6bedf3a4494fa0241569cbc2def037475ae0f1de0d','10b323610beb','{"id":"10b323610beb","branch":"downtown","channel":"email","contact":"sent@example.com","state":"draft_ready","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"9473dc7a97c259fb38c884102b7d82d66011c35ea7d3b7570a9b78520c514ebc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""},{"version":2,"digest":"9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"d955e52f035b","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.9117560002778191}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":1}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('d955e52f035b','d44d974a-d074-41c9-80cb-a36d8b547c27','59e0cf7b845e51fcb9f8453d067386ae91fc0b5033e2663521c2358b28a5947a','10b323610beb','{"id":"10b323610beb","branch":"downtown","channel":"email","contact":"sent@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"edit","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"draft_ready","note":"Version 2: Edited by Ada.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"approved","note":"Approved version 2.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"9473dc7a97c259fb38c884102b7d82d66011c35ea7d3b7570a9b78520c514ebc","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""},{"version":2,"digest":"9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"BK-1001 is ready to pick up.","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"d955e52f035b","name":"Ada"},"reason":"Edited by Ada.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"2dde5be1bba24a77addf1db181799ace","draft_version":2,"digest":"9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760","approver":{"staff_id":"d955e52f035b","name":"Ada"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.9117560002778191}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":2,"approval_id":"2dde5be1bba24a77addf1db181799ace","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','c2182047-ef03-417b-8d73-84bca66df69b','d306e7d0cb71f6d97b775a32eeb6effeb49bf5742d3aea362727d71e6837e4ad','8e95ac8f22dd','{"id":"8e95ac8f22dd","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','2dff2015-b01e-4e55-b9fc-e823cf15134f','4dc33b1f0470cf56b066c7eb285bfb1e08d2ca81f9b460f7b40a46fa08da5569','8e95ac8f22dd','{"id":"8e95ac8f22dd","branch":"downtown","channel":"email","contact":"unknown@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"c97b4945a4336acc1bfc707ecc9cad12","draft_version":1,"digest":"1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.2393080012552673}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"c97b4945a4336acc1bfc707ecc9cad12","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','ba7f1447-1cb5-4cf1-9ae3-4ec822b70a0f','e537daf24377359670d82a743f0200fde7ea25e0ba148aac664df8f2f9e86fd0','4e3312184eee','{"id":"4e3312184eee","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','f2185f08-be25-4018-87c4-8780b8805e72','e9db11217cf39f002113abb25f1e382b0ede8ff743d1610a417e60aa3ba990fb','4e3312184eee','{"id":"4e3312184eee","branch":"downtown","channel":"email","contact":"unidentified@example.com","state":"approved","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of this contact: missing.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_identification","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is my bike ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5","facts_digest":"19bf70472cac5b30a4dca00c34d45d0aa22e3cff8ee731b518926784ce54e056","input_version":1,"reply":{"text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[],"answers":[],"misses":["contact missing"],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":true,"template_text":"Hi,\n\nWe''d be glad to check. Could you send us the order number from your ticket?\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"ae8ecec828039caa7095edd47209204d","draft_version":1,"digest":"36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is my bike ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.19460399926174432}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"ae8ecec828039caa7095edd47209204d","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','7a522fb6-1820-4847-aa5a-ce418f5cd24a','a808c8ca3decad9fe9147b2603ade836b5ca8630fbf91c2c7a3d3558561f2432','d1451abd1fae','{"id":"d1451abd1fae","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('d955e52f035b','228a6515-2c14-4800-b327-14fa9fcff87f','ca3e3afa5a0de5eba17e3a806212a07e2b54b75794fed063f55f55f2c5645991','d1451abd1fae','{"id":"d1451abd1fae","branch":"downtown","channel":"email","contact":"cancelled@example.com","state":"cancelled","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":2,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"cancel","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"cancelled","note":"Cancelled: They came in.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"6125ff4d237c832c797dc384ba88e77c5629431b5b4a2c5d84dc080669880e8e","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.19370300105947535}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"","handoff":null,"ending":{"state":"cancelled","reason":"They came in."},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":1}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','ef398511-2a23-4661-9c30-90ca66b0cd51','000d9957a25c1f03f25f35e98b78210bdabbf8c8bf10b7a13a78d2808c6d7cf8','d3f7a91d8666','{"id":"d3f7a91d8666","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""},{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""},{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"b71fafe63711bc8194103d4ab3a7762e","draft_version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[{"approval_id":"b71fafe63711bc8194103d4ab3a7762e","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}],"reports":[{"operation":{"id":"b71fafe63711bc8194103d4ab3a7762e","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"40958f81-b663-41b6-b8bf-ef8ccbc901f1","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"b71fafe63711bc8194103d4ab3a7762e","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','aabdeb35-32ea-4445-aeb5-87d3d03fa23d','499a56a26042281f80113d28a9779744179ffab911ef8efb32e0958bffa3f7ec','d3f7a91d8666','{"id":"d3f7a91d8666","branch":"downtown","channel":"email","contact":"","state":"sent","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":1,"setbacks":0},"due_at":null,"timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"Message.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:00Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed.","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:00Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Looked up.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:00Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Drafted.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:00Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approve.","trace_id":"","handoff_reason":""},{"revision":6,"at":"2026-03-03T10:00:00Z","event":"granted","actor":{"staff_id":"","name":"Counterfoil"},"state":"sending","note":"Granted.","trace_id":"","handoff_reason":""},{"revision":7,"at":"2026-03-03T10:00:00Z","event":"reported","actor":{"staff_id":"","name":"Counterfoil"},"state":"sent","note":"Reported.","trace_id":"","handoff_reason":""},{"revision":8,"at":"2026-03-03T10:00:00Z","event":"erased","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"sent","note":"Erased at an owner''s request.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"[erased]","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"[erased]","account":"sandbox","subject":"","evidence":{"orders":[],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"","created_at":"2026-03-03T10:00:00Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"b71fafe63711bc8194103d4ab3a7762e","draft_version":1,"digest":"2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:00Z","expires_at":"2026-03-03T11:00:00Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[{"approval_id":"b71fafe63711bc8194103d4ab3a7762e","number":1,"granted_at":"2026-03-03T10:00:00Z","epoch":0,"traceparent":""}],"reports":[{"operation":{"id":"b71fafe63711bc8194103d4ab3a7762e","outcome":"accepted","sealed":false,"reason":"","receipt":{"provider":"sandbox","provider_id":"40958f81-b663-41b6-b8bf-ef8ccbc901f1","accepted_at":"2026-03-03T10:00:00Z","sandbox":true,"delivery":"delivered","duplicate_id":""},"replay_until":null},"attempt":1,"at":"2026-03-03T10:00:00Z"}],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":1,"approval_id":"b71fafe63711bc8194103d4ab3a7762e","handoff":null,"ending":{"state":"sent","reason":""},"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":false,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','d220dabe-6ffc-46bf-9921-508d59ffa960','d163',NULL,'{"task_ids":["d3f7a91d8666"],"report_ids":[],"open_task_ids":[],"unsettled_task_ids":[],"attachments":0,"accepted_questions":0}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','91acb75d-723e-4b81-8638-102e306a9506','9f6666165f3f581c3613a75c245b27f41737122090999a2c8fe4f7cd423dda22',NULL,'{"id":"52ecd4cb","route":"faq","branch":"downtown","until":"2026-03-31","daily_limit":1,"owner":{"staff_id":"local-owner","name":"Local owner"},"granted_at":"2026-03-03T10:00:00Z","revoked_at":null,"used_today":0}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','c44d34cd-3612-48d0-9653-3505edaf683d','9a576442503bdbe4d88ff55bf1a358a6e3fad82a8b283ec877da522f09231183','8644c734e9cb','{"id":"8644c734e9cb","branch":"downtown","channel":"email","contact":"unattended@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','77763448-39b2-426a-932b-ab21b7b9b854','a115a53622ab2eb9e849be8486aef97ca7a7ff950a7e0f83cb0c8026ed6b627d','5a3ab923fe48','{"id":"5a3ab923fe48","branch":"downtown","channel":"email","contact":"complaint@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','036bd083-e677-4d10-bee1-da26ed37d87f','d512c5e098608f15e500e9f8abf9b7033e6281d798273a13bebe7d3391f86d1b','bb28402f8bf2','{"id":"bb28402f8bf2","branch":"downtown","channel":"email","contact":"estimate@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"Is BK-1002 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','33fd0c03-4f58-498e-ad3c-fbffa1fef608','3ab9ade9c0c4c5e34d5498a8cd11cf5acb23c2f83bb03339a4ae6d0283fb8e87','f4fcef11ce7c','{"id":"f4fcef11ce7c","branch":"downtown","channel":"email","contact":"hours@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','d179088c-203c-4c51-81a5-c206931a6a5a','2e0b7f3032f2c8bff55289f472764f5d6c7385691791bb5d8353e5faa962209e','91f63005a025','{"id":"91f63005a025","branch":"downtown","channel":"email","contact":"quote@example.com","state":"received","created_at":"2026-03-03T10:00:00Z","waiting_since":"2026-03-03T10:00:00Z","run":{"started_at":"2026-03-03T10:00:00Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:00Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:00Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:00Z","text":"How much is a tune-up?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:00.000000');
INSERT INTO "requests" VALUES('local-owner','d22a53fc-0cba-4f3a-a2bc-0adb468f2988','482bcd1f1a96fba38d02d5a47e5493e1d8ae7704081eef7208ec52ce85ba3194','093e8a387451','{"id":"093e8a387451","branch":"downtown","channel":"email","contact":"regular@example.com","state":"received","created_at":"2026-03-03T10:00:01Z","waiting_since":"2026-03-03T10:00:01Z","run":{"started_at":"2026-03-03T10:00:01Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:01Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:01Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:01Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:01.000000');
INSERT INTO "requests" VALUES('local-owner','457b3e5f-dcd8-42a7-b99d-582344bd18e3','b88f6b4cd1a508b9c82575ac93db699dbf93bc340cc1630e35903e8f6f892d1f','093e8a387451','{"id":"093e8a387451","branch":"downtown","channel":"email","contact":"regular@example.com","state":"approved","created_at":"2026-03-03T10:00:01Z","waiting_since":"2026-03-03T10:00:01Z","run":{"started_at":"2026-03-03T10:00:01Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:01Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:01Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:01Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:01Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1001: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:01Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:01Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:01Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4","facts_digest":"ee9ad34959dd6f24836d34d7d5f536cac43192f123dab3a3bbe0f8e9aec49afa","input_version":1,"reply":{"text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1001","evidence":{"orders":[{"id":"BK-1001","items":[{"name":"red tandem","stage":"Ready","phase":"ready","says":"","updated_at":"2026-03-02T14:30:00Z","collection_at":null,"missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nGood news: order BK-1001 (red tandem) is ready to pick up.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:01Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"f698063685c4e43ec9b6b15e1257186c","draft_version":1,"digest":"1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:01Z","expires_at":"2026-03-03T11:00:01Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1001 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.18714099860517308}],"numbers":["BK-1001"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"f698063685c4e43ec9b6b15e1257186c","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}','2026-03-03 10:00:01.000000');
INSERT INTO "requests" VALUES('local-owner','ba2106be-67f1-400e-b049-f156d30a83ba','cb30680a0625b42749cae8b34a623fd9a69a02973a24a25f6183d0c26cd178fa','298dcae33998','{"id":"298dcae33998","branch":"downtown","channel":"email","contact":"regular@example.com","state":"received","created_at":"2026-03-03T10:00:02Z","waiting_since":"2026-03-03T10:00:02Z","run":{"started_at":"2026-03-03T10:00:02Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:02Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:02Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:02Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:02.000000');
INSERT INTO "requests" VALUES('local-owner','d2e5052f-53d9-4233-b101-a513ccef1d2d','d51f3236a2c898e89a0272ad4348a754b5598579ccdccd2306079b965e88dd88','298dcae33998','{"id":"298dcae33998","branch":"downtown","channel":"email","contact":"regular@example.com","state":"approved","created_at":"2026-03-03T10:00:02Z","waiting_since":"2026-03-03T10:00:02Z","run":{"started_at":"2026-03-03T10:00:02Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:02Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:02Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:02Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to faq (by classifier).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:02Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Searched the reference material.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:02Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:02Z","event":"approve","actor":{"staff_id":"local-owner","name":"Local owner"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:02Z","text":"What are your opening hours?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db","facts_digest":"2e62a129399ea0f6e6bc0df168b36e6f2235b8b842f7d71fe6cde314e59fae5f","input_version":1,"reply":{"text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your message to Spoke & Chain","evidence":{"orders":[],"passages":[{"source":"reference/visiting.md#Opening hours","title":"Visiting","heading":"Opening hours","sentences":["We are open Monday to Saturday from 9am to 6pm."],"owner":"Ada Wren","branch":"all","updated":"2026-02-01","valid_until":"","score":0.682742172898695}],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nWe are open Monday to Saturday from 9am to 6pm.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:02Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"2694a78feba79881720ded80bd038f57","draft_version":1,"digest":"fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db","approver":{"staff_id":"local-owner","name":"Local owner"},"approved_at":"2026-03-03T10:00:02Z","expires_at":"2026-03-03T11:00:02Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"faq","text":"What are your opening hours?","stage":"classifier","confidence":1.0,"elapsed_ms":12.900295998406364}],"numbers":[],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"2694a78feba79881720ded80bd038f57","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"retrieval":5}}','2026-03-03 10:00:02.000000');
INSERT INTO "requests" VALUES('local-owner','dcf6dbc5-9ede-4e68-b00f-a64acadce397','f7e29025a57556105cef998cfe4cd22c8b54fa2acb9c24744fd8873bc24b4245','28e11849889d','{"id":"28e11849889d","branch":"downtown","channel":"email","contact":"regular@example.com","state":"received","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"You scratched my frame and I am very unhappy","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:03.000000');
INSERT INTO "requests" VALUES('local-owner','efa67ff7-59f2-4d5a-9b68-5a68a7e7a77a','f4f89e7c9d0597d27e22d75b2af1294a5dcee457789f64d7b3d646d84ea4d592',NULL,'{}','2026-03-03 10:00:03.000000');
INSERT INTO "requests" VALUES('local-owner','b049cd5a-671b-44cc-84f5-5fa2b63dc524','c6e5d64617b1c656ac673da5cdb719a036b9743716258261ac2c22dc1d9b2ed0','78311890fc65','{"id":"78311890fc65","branch":"downtown","channel":"email","contact":"approved@example.com","state":"received","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:03.000000');
INSERT INTO "requests" VALUES('d955e52f035b','6b7c0ec4-091a-4b6e-96be-9ea8a7823349','12ad208f595cc26db78d6991536f02653abb3a2b1737bd2054d018feb1d02ed7','78311890fc65','{"id":"78311890fc65","branch":"downtown","channel":"email","contact":"approved@example.com","state":"approved","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""},{"revision":2,"at":"2026-03-03T10:00:03Z","event":"routed","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_lookup","note":"Routed to status (by rules).","trace_id":"","handoff_reason":""},{"revision":3,"at":"2026-03-03T10:00:03Z","event":"looked_up","actor":{"staff_id":"","name":"Counterfoil"},"state":"awaiting_draft","note":"Lookup of BK-1003: found.","trace_id":"","handoff_reason":""},{"revision":4,"at":"2026-03-03T10:00:03Z","event":"drafted","actor":{"staff_id":"","name":"Counterfoil"},"state":"draft_ready","note":"Version 1: First draft.","trace_id":"","handoff_reason":""},{"revision":5,"at":"2026-03-03T10:00:03Z","event":"approve","actor":{"staff_id":"d955e52f035b","name":"Ada"},"state":"approved","note":"Approved version 1.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"Is BK-1003 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[{"version":1,"digest":"85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f","facts_digest":"c52970fb28dcc139bc56559e8371dfc7cd3311816bfe2f8c7e820c3656076be1","input_version":1,"reply":{"text":"Hi,\n\nOrder BK-1003 (green cargo bike) is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","account":"sandbox","subject":"Your order BK-1003","evidence":{"orders":[{"id":"BK-1003","items":[{"name":"green cargo bike","stage":"In the stand","phase":"in_progress","says":"with a mechanic","updated_at":"2026-03-02T14:30:00Z","collection_at":"2026-03-06T20:00:00Z","missed_collection_at":null,"conflicting":false}],"contact_match":"none_on_file","source_at":"2026-03-03T10:00:00Z","stale":false}],"passages":[],"answers":[],"misses":[],"incomplete":false,"quote":null,"routes":[]},"open_questions":[],"findings":[],"asks_for_detail":false,"template_text":"Hi,\n\nOrder BK-1003 (green cargo bike) is with a mechanic. Your confirmed pickup time is Friday, March 6 at 3 PM.\n\nThanks,\nSpoke & Chain, Main Street","unanswered":[],"references":"","worded_by":null},"author":{"staff_id":"","name":"Counterfoil"},"reason":"First draft.","created_at":"2026-03-03T10:00:03Z","release_id":"32bb0f2be58b","traceparent":""}],"approvals":[{"id":"d14ee866d155f15ec48e2689c64e3b99","draft_version":1,"digest":"85932418e8cf2eb0df10c86bf7e318041699dd2dc4d3162541ad7a34e235395f","approver":{"staff_id":"d955e52f035b","name":"Ada"},"approved_at":"2026-03-03T10:00:03Z","expires_at":"2026-03-03T11:00:03Z","accepted":false,"standing_ids":[],"traceparent":""}],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":{"needs":[{"route":"status","text":"Is BK-1003 ready?","stage":"rules","confidence":1.0,"elapsed_ms":0.24864499937393703}],"numbers":["BK-1003"],"numbers_are_inherited":false,"summary":"","choices":[],"confirmed":[],"work":[],"outputs":[]},"material":null,"draft_version":1,"approval_id":"d14ee866d155f15ec48e2689c64e3b99","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{"lookup":2}}','2026-03-03 10:00:03.000000');
INSERT INTO "requests" VALUES('local-owner','43353cad-fe65-4ec2-b4a3-5198c17724e0','d8126acc056f27eb649304d5d11c8b9032deb665a711f6ab60349be52d748ef1','a41b50637f89','{"id":"a41b50637f89","branch":"downtown","channel":"email","contact":"received@example.com","state":"received","created_at":"2026-03-03T10:00:03Z","waiting_since":"2026-03-03T10:00:03Z","run":{"started_at":"2026-03-03T10:00:03Z","steps":0,"setbacks":0},"due_at":"2026-03-03T10:00:03Z","timeline":[{"revision":1,"at":"2026-03-03T10:00:03Z","event":"message","actor":{"staff_id":"","name":"Customer"},"state":"received","note":"The customer wrote.","trace_id":"","handoff_reason":""}],"inputs":[{"version":1,"received_at":"2026-03-03T10:00:03Z","text":"Is BK-1001 ready?","subject":"","order_ids":[],"corrected_by":null,"references":"","attachments":[],"start":null,"traceparent":""}],"drafts":[],"approvals":[],"attempts":[],"reports":[],"notice":null,"origin":"enquiry","follows_notice_id":"","reading":null,"material":null,"draft_version":0,"approval_id":"","handoff":null,"ending":null,"held_inputs":0,"late_receipt_id":"","may_have_sent":false,"taken_over":false,"takes_messages":true,"follow_up_id":"","traceparent":"","release_id":"32bb0f2be58b","calls":{}}','2026-03-03 10:00:03.000000');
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
INSERT INTO "staff" VALUES('d955e52f035b','Ada','ada','clerk','["downtown"]',1,'4ad912bca82ebfe0e3133d51ca1399d80ae383d43d54334c8ad4a4534419a6fe','$argon2id$v=19$m=65536,t=3,p=4$wVPIG4jYJ72uXPow49s9xg$Fk5t88piXmGAlMkAEdM8gC4YV6gUDeHWkLdK8eFotM8',NULL);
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
INSERT INTO "standing_approvals" VALUES('52ecd4cb','faq','downtown','2026-03-31',1,'local-owner','2026-03-03 10:00:00.000000',NULL,NULL);
CREATE TABLE standing_uses (
	approval_id VARCHAR NOT NULL, 
	standing_approval_id VARCHAR NOT NULL, 
	day DATE NOT NULL, 
	PRIMARY KEY (approval_id, standing_approval_id), 
	FOREIGN KEY(approval_id) REFERENCES approvals (id), 
	FOREIGN KEY(standing_approval_id) REFERENCES standing_approvals (id)
);
INSERT INTO "standing_uses" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604','52ecd4cb','2026-03-03');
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
INSERT INTO "summaries" VALUES('3e6a0b69b83e','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','ready_notice','ready',0,'3e6a0b69b83e
+16145550101
bk-1004
bk1004
hi, it''s spoke & chain. good news: order bk-1004 (black fixie) is ready to pick up.','2026-03-03 10:00:00.000000','low',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('10b323610beb','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'10b323610beb
sent@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 (red tandem) is ready to pick up.

thanks,
spoke & chain, main street
bk-1001 is ready to pick up.','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,0,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('8e95ac8f22dd','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','problems',1,'8e95ac8f22dd
unknown@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 (red tandem) is ready to pick up.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,1,'[]','{}');
INSERT INTO "summaries" VALUES('4e3312184eee','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','waiting',0,'4e3312184eee
unidentified@example.com

is my bike ready?
hi,

we''d be glad to check. could you send us the order number from your ticket?

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('d1451abd1fae','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'d1451abd1fae
cancelled@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 (red tandem) is ready to pick up.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('d3f7a91d8666','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'d3f7a91d8666','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('8644c734e9cb','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','done',0,'8644c734e9cb
unattended@example.com

what are your opening hours?
hi,

we are open monday to saturday from 9am to 6pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('5a3ab923fe48','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','decision',1,'5a3ab923fe48
complaint@example.com

you scratched my frame and i am very unhappy
hi,

thank you for telling us about this. we have received your message, and it is with a member of our team.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','high',NULL,0.0,0,NULL,1,'["complaint"]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('bb28402f8bf2','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','decision',1,'bb28402f8bf2
estimate@example.com
bk-1002
bk1002

is bk-1002 ready?
hi,

order bk-1002 (blue racer) is with a mechanic.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('f4fcef11ce7c','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','ready',1,'f4fcef11ce7c
hours@example.com

what are your opening hours?
hi,

we are open monday to saturday from 9am to 6pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,0.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('91f63005a025','downtown','2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','enquiry','ready',1,'91f63005a025
quote@example.com

how much is a tune-up?
hi,

our price for tune-up is $60.00. the work usually takes 2 days.

thanks,
spoke & chain, main street','2026-03-03 10:00:00.000000','normal',NULL,60.0,1,NULL,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('093e8a387451','downtown','2026-03-03 10:00:01.000000','2026-03-03 10:00:01.000000','enquiry','done',0,'093e8a387451
regular@example.com
bk-1001
bk1001

is bk-1001 ready?
hi,

good news: order bk-1001 (red tandem) is ready to pick up.

thanks,
spoke & chain, main street','2026-03-03 10:00:01.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('298dcae33998','downtown','2026-03-03 10:00:02.000000','2026-03-03 10:00:02.000000','enquiry','done',0,'298dcae33998
regular@example.com

what are your opening hours?
hi,

we are open monday to saturday from 9am to 6pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:02.000000','normal',NULL,0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('28e11849889d','downtown','2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','enquiry','decision',1,'28e11849889d
regular@example.com

you scratched my frame and i am very unhappy
hi,

thank you for telling us about this. we have received your message, and it is with a member of our team.

thanks,
spoke & chain, main street','2026-03-03 10:00:03.000000','high',NULL,0.0,0,NULL,1,'["complaint"]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('78311890fc65','downtown','2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','enquiry','done',1,'78311890fc65
approved@example.com
bk-1003
bk1003

is bk-1003 ready?
hi,

order bk-1003 (green cargo bike) is with a mechanic. your confirmed pickup time is friday, march 6 at 3 pm.

thanks,
spoke & chain, main street','2026-03-03 10:00:03.000000','normal','2026-03-06 20:00:00.000000',0.0,1,0.0,1,'[]',0,0,0,'[]','{}');
INSERT INTO "summaries" VALUES('a41b50637f89','downtown','2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','enquiry','decision',0,'a41b50637f89
received@example.com

is bk-1001 ready?','2026-03-03 10:00:03.000000','normal',NULL,0.0,0,NULL,1,'[]',0,0,0,'[]','{}');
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
INSERT INTO "tasks" VALUES(1,'3e6a0b69b83e','downtown','draft_ready',2,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(2,'10b323610beb','downtown','sent',8,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(3,'8e95ac8f22dd','downtown','send_unknown',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','7762c0b5e620ba9ee233a2c3178d14495cad231c44c1c1810c4b36bec0da7fc8');
INSERT INTO "tasks" VALUES(4,'4e3312184eee','downtown','awaiting_identification',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','9cd602b21ac2d2bf7d5a4cff56ed0ab6299d7e93206ddc488b6b32db8204c2f5');
INSERT INTO "tasks" VALUES(5,'d1451abd1fae','downtown','cancelled',5,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(6,'d3f7a91d8666','downtown','sent',8,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(7,'8644c734e9cb','downtown','sent',7,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000',NULL);
INSERT INTO "tasks" VALUES(8,'5a3ab923fe48','downtown','human_handoff',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','ebd8bd1f69125d42f57105356e25492589ee71ff79b80a0017dfb060ef08a2db');
INSERT INTO "tasks" VALUES(9,'bb28402f8bf2','downtown','awaiting_review',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','f3db0eb6fbd4c7b49f9a4ea7152db862f55d6fbfac91bc642db33dad92704d96');
INSERT INTO "tasks" VALUES(10,'f4fcef11ce7c','downtown','draft_ready',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','f8d040dc9f6a96d73f41fbaf47047c961c5306431fe003c72ca290aacfc45d77');
INSERT INTO "tasks" VALUES(11,'91f63005a025','downtown','draft_ready',4,'2026-03-03 10:00:00.000000','2026-03-03 10:00:00.000000','4d75135fb24c8dc756f0d2d0658838a878f4e8835ff121d3641ddf94aec02876');
INSERT INTO "tasks" VALUES(12,'093e8a387451','downtown','sent',7,'2026-03-03 10:00:01.000000','2026-03-03 10:00:01.000000',NULL);
INSERT INTO "tasks" VALUES(13,'298dcae33998','downtown','sent',7,'2026-03-03 10:00:02.000000','2026-03-03 10:00:02.000000',NULL);
INSERT INTO "tasks" VALUES(14,'28e11849889d','downtown','human_handoff',4,'2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','a9a3e64081c0e389f7902d8e7597c37256404105a7dd30f03cbb5dd64e741913');
INSERT INTO "tasks" VALUES(15,'78311890fc65','downtown','approved',5,'2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','b5a72515b2e40d5816989fd0d0e8e202e644db744a109e6c305d32de8a79c7fc');
INSERT INTO "tasks" VALUES(16,'a41b50637f89','downtown','received',1,'2026-03-03 10:00:03.000000','2026-03-03 10:00:03.000000','d9c6d60b7a4c981c2f8024a9b52b3bdf0b1c677e844069aabb28620536fb9b67');
CREATE TABLE tellings (
	branch VARCHAR NOT NULL, 
	number VARCHAR NOT NULL, 
	after_days INTEGER NOT NULL, 
	task_id VARCHAR NOT NULL, 
	PRIMARY KEY (branch, number, after_days), 
	FOREIGN KEY(task_id) REFERENCES tasks (id)
);
INSERT INTO "tellings" VALUES('downtown','BK-1004',0,'3e6a0b69b83e');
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
INSERT INTO "timeline" VALUES('3e6a0b69b83e',1,'raised','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('3e6a0b69b83e',2,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',5,'edit','d955e52f035b','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',6,'approve','d955e52f035b','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',7,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('10b323610beb',8,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8e95ac8f22dd',7,'reported','','send_unknown','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',4,'drafted','','awaiting_identification','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('4e3312184eee',7,'reported','','awaiting_identification','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d1451abd1fae',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d1451abd1fae',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d1451abd1fae',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d1451abd1fae',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d1451abd1fae',5,'cancel','d955e52f035b','cancelled','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',7,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('d3f7a91d8666',8,'erased','local-owner','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',5,'approve','local-owner','approved','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',6,'granted','','sending','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('8644c734e9cb',7,'reported','','sent','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('5a3ab923fe48',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('5a3ab923fe48',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('5a3ab923fe48',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('5a3ab923fe48',4,'drafted','','human_handoff','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('bb28402f8bf2',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('bb28402f8bf2',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('bb28402f8bf2',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('bb28402f8bf2',4,'drafted','','awaiting_review','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('f4fcef11ce7c',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('f4fcef11ce7c',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('f4fcef11ce7c',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('f4fcef11ce7c',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('91f63005a025',1,'message','','received','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('91f63005a025',2,'routed','','awaiting_lookup','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('91f63005a025',3,'looked_up','','awaiting_draft','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('91f63005a025',4,'drafted','','draft_ready','2026-03-03 10:00:00.000000');
INSERT INTO "timeline" VALUES('093e8a387451',1,'message','','received','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',2,'routed','','awaiting_lookup','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',3,'looked_up','','awaiting_draft','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',4,'drafted','','draft_ready','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',5,'approve','local-owner','approved','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',6,'granted','','sending','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('093e8a387451',7,'reported','','sent','2026-03-03 10:00:01.000000');
INSERT INTO "timeline" VALUES('298dcae33998',1,'message','','received','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',2,'routed','','awaiting_lookup','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',3,'looked_up','','awaiting_draft','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',4,'drafted','','draft_ready','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',5,'approve','local-owner','approved','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',6,'granted','','sending','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('298dcae33998',7,'reported','','sent','2026-03-03 10:00:02.000000');
INSERT INTO "timeline" VALUES('28e11849889d',1,'message','','received','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('28e11849889d',2,'routed','','awaiting_lookup','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('28e11849889d',3,'looked_up','','awaiting_draft','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('28e11849889d',4,'drafted','','human_handoff','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('78311890fc65',1,'message','','received','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('78311890fc65',2,'routed','','awaiting_lookup','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('78311890fc65',3,'looked_up','','awaiting_draft','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('78311890fc65',4,'drafted','','draft_ready','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('78311890fc65',5,'approve','d955e52f035b','approved','2026-03-03 10:00:03.000000');
INSERT INTO "timeline" VALUES('a41b50637f89',1,'message','','received','2026-03-03 10:00:03.000000');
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
CREATE INDEX ix_model_calls_at ON model_calls (at);
CREATE INDEX ix_model_calls_task_id ON model_calls (task_id);
CREATE INDEX ix_standing_uses_day ON standing_uses (day);
CREATE INDEX summaries_by_branch ON summaries (branch, queue, updated_at);
CREATE INDEX summaries_by_start ON summaries (branch, created_at);
COMMIT;
