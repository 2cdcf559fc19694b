BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
CREATE TABLE faults (
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (position)
);
CREATE TABLE messages (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	account TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	taken_at DATETIME NOT NULL, 
	delivery TEXT NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
INSERT INTO "messages" VALUES(1,'22f3f10f-32c9-4034-b752-13aa913140b4','c120b0a706b54c69ea59db025272ba41','sandbox','sent@example.com','Your order BK-1001','BK-1001 is ready to pick up.','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(2,'d9e7df1e-2e87-4433-9472-ec31e1734087','ef3ab25b4368e69e99408d54973b1d81','sandbox','unknown@example.com','Your order BK-1001','Hi,

Your order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(3,'c79cb59c-3b03-4f76-b5ee-83b8a1134c2e','174693fff1ec5ef1b22b2cbea1c744c3','sandbox','unidentified@example.com','Your message to Spoke & Chain','Hi,

We''d be glad to check. Could you send us the order number from your ticket?

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(4,'9fc30a13-289b-4afb-89b7-c59dc11ec0a6','3a96706a6e73a1d40290b4c54585ee6a','sandbox','','','[erased]','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(5,'f8242d27-9e38-4bb1-b1b8-176addf029c1','d97885e42b8bd6cee037d302696c00cb','sandbox','unattended@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(6,'83cac4af-6b4d-42d9-8aff-5c4297136648','fb857456aa9dbb402382305f05066936','sandbox','regular@example.com','Your order BK-1001','Hi,

Your order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:01.000000','delivered');
INSERT INTO "messages" VALUES(7,'dc30d0ec-8875-490e-9adf-06565c4532c2','42048e8e1bfa09b7b46dd8bdcf4b9411','sandbox','regular@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:02.000000','delivered');
INSERT INTO "messages" VALUES(8,'d285d677-47e3-4481-9ed1-f80daf1ad716','93a0cc167072f8736a74eeedef27d0fd','sandbox','promised@example.com','Your message to Spoke & Chain','Hi,

Thanks for your question. We need to check before we can give you an answer.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:03.000000','delivered');
CREATE INDEX ix_messages_reference ON messages (reference);
COMMIT;
