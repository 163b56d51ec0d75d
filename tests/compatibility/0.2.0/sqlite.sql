BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE api_keys (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT, 
	role TEXT NOT NULL, 
	project_pk INTEGER, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT ck_api_keys_project CHECK ((role = 'admin') = (project_pk IS NULL)), 
	CONSTRAINT ck_api_keys_role CHECK (role IN ('admin', 'write', 'read')), 
	CONSTRAINT fk_api_keys_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_api_keys_digest UNIQUE (digest), 
	CONSTRAINT uq_api_keys_id UNIQUE (id)
);
INSERT INTO "api_keys" VALUES(1,'ef273a808be948848c98814c48e91afd','98345fca2e603b62dc4308a99b3106e74e83e216b2cbddc9188fead25d4a11f4',NULL,'write',1,'2026-12-29 20:27:45.939035',NULL);
INSERT INTO "api_keys" VALUES(2,'e02137af77694c4bab8791e76f1a04c2','a5adb0bbe5cffc72dbdf84a2bd239a8a87af18340b4607f09b27a172807c981a',NULL,'write',2,'2026-12-29 20:27:46.635203',NULL);
CREATE TABLE assignments (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	order_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	sentence_pk INTEGER, 
	status TEXT NOT NULL, 
	judged TEXT, 
	price INTEGER NOT NULL, 
	basis TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	model_name TEXT NOT NULL, 
	model_version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	translator_pk INTEGER, text_probability DOUBLE, spot_check BOOLEAN DEFAULT 0 NOT NULL, tied BOOLEAN DEFAULT 0 NOT NULL, paid_out INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT ck_assignments_only_work_is_judged CHECK ((status = 'submitted') = (judged IS NOT NULL)), 
	CONSTRAINT ck_assignments_basis CHECK (basis IN ('best', 'trial', 'random')), 
	CONSTRAINT ck_assignments_judged CHECK (judged IN ('accepted', 'ungraded', 'pending', 'rejected', 'deleted')), 
	CONSTRAINT ck_assignments_lease_has_a_pair CHECK (status <> 'leased' OR translator_pk + sentence_pk IS NOT NULL), 
	CONSTRAINT ck_assignments_status CHECK (status IN ('leased', 'submitted', 'expired', 'declined', 'withdrawn')), 
	CONSTRAINT ck_assignments_price CHECK (price >= 0), 
	CONSTRAINT ck_assignments_probability CHECK (probability BETWEEN 0 AND 1), 
	CONSTRAINT fk_assignments_orders FOREIGN KEY(project_pk, order_pk) REFERENCES orders (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_assignments_sentences FOREIGN KEY(sentence_pk) REFERENCES sentences (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_assignments_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE SET NULL, 
	CONSTRAINT uq_assignments_id UNIQUE (id)
);
INSERT INTO "assignments" VALUES(1,1,1,'233d8c96313d444da39f38e8620b02c2',9,'submitted','accepted',10,'best',3.29845017744465451858e-01,'auto',0,'2026-12-29 20:27:41.532139','2026-12-29 21:27:41.530605','2026-12-29 20:27:43.611089',1,NULL,0,0,4);
INSERT INTO "assignments" VALUES(2,1,1,'8388e2327a96434aa71554bda7a6ea7c',10,'submitted','accepted',10,'best',4.98989869071094216401e-01,'auto',0,'2026-12-29 20:27:43.913870','2026-12-29 21:27:43.913456','2026-12-29 20:27:43.933065',2,NULL,0,0,4);
INSERT INTO "assignments" VALUES(3,1,1,'bd15826d661a4cd8a0dcd0e85834f208',11,'submitted','accepted',10,'best',4.02566887941955831031e-01,'auto',0,'2026-12-29 20:27:44.136063','2026-12-29 21:27:44.135651','2026-12-29 20:27:44.156698',3,NULL,0,0,4);
INSERT INTO "assignments" VALUES(4,1,1,'3304648efa574907ad474498423fb0f0',12,'submitted','accepted',10,'best',5.95227658335572562542e-01,'auto',0,'2026-12-29 20:27:44.361369','2026-12-29 21:27:44.360925','2026-12-29 20:27:44.381212',4,NULL,0,0,4);
INSERT INTO "assignments" VALUES(5,2,2,'ec18c7a5de50464a9edd0198007f4b01',35,'submitted','accepted',10,'best',4.87280089887156930839e-01,'auto',0,'2026-12-29 20:27:46.405316','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(6,2,2,'076d8ad6a7fe4c84a1bdd26e15af8b61',36,'leased',NULL,10,'best',0.491865429011176,'auto',0,'2026-12-29 20:27:46.405322','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(7,2,2,'4de80716c9c94b1b98cc7fad09c6d8a8',33,'submitted','accepted',10,'best',4.90278142708641784253e-01,'auto',0,'2026-12-29 20:27:46.405325','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(8,2,2,'2f84d47d18634c39afa5d3fd196e4e36',34,'leased',NULL,10,'best',4.88630921355588054844e-01,'auto',0,'2026-12-29 20:27:46.405328','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(9,2,2,'ee3ef119df05434d8f8e4c3249299a9f',24,'submitted','accepted',10,'best',4.90007967894798335262e-01,'auto',0,'2026-12-29 20:27:46.405330','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(10,2,2,'e467ec6e798c4cf5b8b1faf687793d5f',25,'leased',NULL,10,'best',4.87062154995896834375e-01,'auto',0,'2026-12-29 20:27:46.405333','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(11,2,2,'128e4dc68543426e897d4fdc12215b91',31,'submitted','accepted',10,'best',4.85965920589238875582e-01,'auto',0,'2026-12-29 20:27:46.405336','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(12,2,2,'d994d7ec2b5740cc81057b46a19d9971',32,'submitted','accepted',10,'best',4.89171992237760533406e-01,'auto',0,'2026-12-29 20:27:46.405338','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(13,2,2,'11d479f4a4994a5da3e3af5c3b052609',26,'submitted','accepted',10,'best',4.85006427762584624296e-01,'auto',0,'2026-12-29 20:27:46.405341','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(14,2,2,'fc5caf6ad3824288a8fa57cac4efeb2e',27,'leased',NULL,10,'best',4.87450545119588796172e-01,'auto',0,'2026-12-29 20:27:46.405343','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(15,2,2,'3343dd82bb454a2db24fe38d2e8a741f',22,'submitted','accepted',10,'best',4.86896462714075772826e-01,'auto',0,'2026-12-29 20:27:46.405346','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(16,2,2,'9e4c23b3a8f84412a2c85c3adc971f14',23,'leased',NULL,10,'best',4.84767547340535231992e-01,'auto',0,'2026-12-29 20:27:46.405348','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(17,2,2,'a16889faf518459fbe8e4b7baa8b8c79',30,'leased',NULL,10,'best',4.82946783704072679643e-01,'auto',0,'2026-12-29 20:27:46.405351','2026-12-29 21:27:46.403898',NULL,5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(18,2,2,'e849bc96fc054e4d8f64acfdb96f61ba',28,'submitted','accepted',10,'best',4.7309025978583241212e-01,'auto',0,'2026-12-29 20:27:46.405353','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
INSERT INTO "assignments" VALUES(19,2,2,'8eac0b69f5c64a9eafc49eb6cfb3928c',29,'submitted','accepted',10,'best',4.85503862896876692278e-01,'auto',0,'2026-12-29 20:27:46.405356','2026-12-29 21:27:46.403898','2026-12-29 20:27:46.451141',5,NULL,0,0,0);
CREATE TABLE clicks (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sentence_pk INTEGER NOT NULL, 
	project_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	unknown JSON NOT NULL, 
	asked JSON, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT fk_clicks_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_clicks_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_clicks_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk)
);
INSERT INTO "clicks" VALUES(1,5,1,1,'[]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(2,8,1,1,'[]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(3,6,1,1,'["inclination"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(4,8,1,2,'["robinson"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(5,7,1,2,'["gcc"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(6,1,1,2,'["selective"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(7,4,1,3,'[]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(8,5,1,3,'[]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(9,7,1,3,'["boobs"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(10,5,1,4,'[]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(11,8,1,4,'["robinson"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
INSERT INTO "clicks" VALUES(12,7,1,4,'["betrayal","boobs","dim"]',NULL,'2026-12-29 20:27:37.332864','2026-12-29 20:27:37.332864');
CREATE TABLE deliveries (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	webhook_pk INTEGER NOT NULL, 
	event_pk INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	next_attempt_at DATETIME, 
	attempts JSON NOT NULL, 
	CONSTRAINT ck_deliveries_status CHECK (status IN ('pending', 'delivered', 'failed')), 
	CONSTRAINT fk_deliveries_events FOREIGN KEY(event_pk) REFERENCES events (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_webhooks FOREIGN KEY(webhook_pk) REFERENCES webhooks (pk) ON DELETE CASCADE
);
CREATE TABLE document_units (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	document_pk INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	source TEXT NOT NULL, 
	word_count INTEGER NOT NULL, 
	is_repeat BOOLEAN NOT NULL, 
	constraints JSON, 
	sentence_pk INTEGER, 
	kept TEXT, 
	CONSTRAINT fk_document_units_documents FOREIGN KEY(project_pk, document_pk) REFERENCES documents (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_document_units_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT ck_document_units_sentence_or_kept CHECK ((sentence_pk IS NULL) <> (kept IS NULL))
);
INSERT INTO "document_units" VALUES(1,1,1,'d-d891868fcb9a0cd8b4c1','Ahoy.',1,0,NULL,17,NULL);
INSERT INTO "document_units" VALUES(2,1,1,'d-a30b4135bbb387fa2954','It is t000.',3,0,NULL,18,NULL);
INSERT INTO "document_units" VALUES(3,1,2,'d-d891868fcb9a0cd8b4c1','Ahoy.',1,0,NULL,17,NULL);
INSERT INTO "document_units" VALUES(4,1,2,'d-dfa19577526e99eaf76e','It is t001.',3,0,NULL,19,NULL);
INSERT INTO "document_units" VALUES(5,1,3,'d-d891868fcb9a0cd8b4c1','Ahoy.',1,0,NULL,17,NULL);
INSERT INTO "document_units" VALUES(6,1,3,'d-c8dc13e2ee3604a0fb12','It is t002.',3,0,NULL,20,NULL);
INSERT INTO "document_units" VALUES(7,1,4,'d-d891868fcb9a0cd8b4c1','Ahoy.',1,0,NULL,17,NULL);
INSERT INTO "document_units" VALUES(8,1,4,'d-5170b4da6948f8804ba6','It is t003.',3,0,NULL,21,NULL);
INSERT INTO "document_units" VALUES(9,2,5,'d-5e3633ab48c4c8b1afae','Hello, %(name)s!',3,0,NULL,22,NULL);
INSERT INTO "document_units" VALUES(10,2,5,'d-db400d6aba69e7fa9b39','Welcome aboard.',2,0,NULL,23,NULL);
INSERT INTO "document_units" VALUES(11,2,6,'d-0553ade056165aa4b1b6','Board <1>now</1>.',4,0,NULL,24,NULL);
INSERT INTO "document_units" VALUES(12,2,6,'d-bdb6549a7273f2a30f0c','Mind the gap.',3,0,NULL,25,NULL);
INSERT INTO "document_units" VALUES(13,2,7,'d-a1648ee1aafd3ea1c74e','<i>Cast off</i>
the lines.',6,0,'{"seconds":1.0}',26,NULL);
INSERT INTO "document_units" VALUES(14,2,7,'d-681c4fe072d201dafe76','Aye.',1,0,'{"seconds":1.0}',27,NULL);
INSERT INTO "document_units" VALUES(15,2,8,'d-0a3f9ac78d0bc46a6965','Dr. Lee sails at noon.',5,0,NULL,28,NULL);
INSERT INTO "document_units" VALUES(16,2,8,'d-e9ed0882f9f6f79d8160','The tide is high.',4,0,NULL,29,NULL);
INSERT INTO "document_units" VALUES(17,2,8,'d-46485f8c950d05507d18','Nobody waits.',2,0,NULL,30,NULL);
INSERT INTO "document_units" VALUES(18,2,9,'d-1efa9b379af776b710d8','Fares',1,0,NULL,31,NULL);
INSERT INTO "document_units" VALUES(19,2,9,'d-0df9ba90dd720a34284f','See <1>the list</1> and <2/>.',7,0,NULL,32,NULL);
INSERT INTO "document_units" VALUES(20,2,9,'d-c13eb58dcc5db6d52fc0','It is <1>short</1>.',5,0,NULL,33,NULL);
INSERT INTO "document_units" VALUES(21,2,9,'d-f498836a7de0fae73523','Children go free.',3,0,NULL,34,NULL);
INSERT INTO "document_units" VALUES(22,2,10,'d-2705a907d682bc345682','Deck {number}',2,0,NULL,35,NULL);
INSERT INTO "document_units" VALUES(23,2,10,'d-bbf9074014faa1154ee7','Go up.',2,0,NULL,36,NULL);
CREATE TABLE documents (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	format TEXT NOT NULL, 
	encoding TEXT, 
	content BLOB NOT NULL, 
	notices JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT fk_documents_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_documents_project_pk_id UNIQUE (project_pk, id), 
	CONSTRAINT uq_documents_project_pk_pk UNIQUE (project_pk, pk)
);
INSERT INTO "documents" VALUES(1,1,'t000',1,'text',NULL,X'41686F792E20497420697320743030302E','[]','2026-12-29 20:27:44.518501','2026-12-29 20:27:44.518511');
INSERT INTO "documents" VALUES(2,1,'t001',1,'text',NULL,X'41686F792E20497420697320743030312E','[]','2026-12-29 20:27:44.614706','2026-12-29 20:27:44.614716');
INSERT INTO "documents" VALUES(3,1,'t002',1,'text',NULL,X'41686F792E20497420697320743030322E','[]','2026-12-29 20:27:44.660587','2026-12-29 20:27:44.660596');
INSERT INTO "documents" VALUES(4,1,'t003',1,'text',NULL,X'41686F792E20497420697320743030332E','[]','2026-12-29 20:27:44.702870','2026-12-29 20:27:44.702878');
INSERT INTO "documents" VALUES(5,2,'po',1,'po',NULL,X'6D736769642022220A6D73677374722022220A224C616E67756167653A2064655C6E220A22436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D5554462D385C6E220A0A6D73676964202248656C6C6F2C2025286E616D65297321220A6D73677374722022220A0A6D73676964202257656C636F6D652061626F6172642E220A6D73677374722022220A','[]','2026-12-29 20:27:45.991122','2026-12-29 20:27:45.991130');
INSERT INTO "documents" VALUES(6,2,'xliff',1,'xliff',NULL,X'3C786C6966662076657273696F6E3D22312E322220786D6C6E733D2275726E3A6F617369733A6E616D65733A74633A786C6966663A646F63756D656E743A312E32223E0A3C66696C65206F726967696E616C3D2261222064617461747970653D22706C61696E746578742220736F757263652D6C616E67756167653D22656E22207461726765742D6C616E67756167653D226465223E3C626F64793E0A3C7472616E732D756E69742069643D2231223E3C736F757263653E426F617264203C672069643D2262223E6E6F773C2F673E2E3C2F736F757263653E3C2F7472616E732D756E69743E0A3C7472616E732D756E69742069643D2232223E3C736F757263653E4D696E6420746865206761702E3C2F736F757263653E3C2F7472616E732D756E69743E0A3C2F626F64793E3C2F66696C653E3C2F786C6966663E','[]','2026-12-29 20:27:46.032848','2026-12-29 20:27:46.032856');
INSERT INTO "documents" VALUES(7,2,'srt',1,'srt',NULL,X'310A30303A30303A30312C303030202D2D3E2030303A30303A30322C3030300A3C693E43617374206F66663C2F693E0A746865206C696E65732E0A0A320A30303A30303A30332C303030202D2D3E2030303A30303A30342C3030300A4179652E0A','[]','2026-12-29 20:27:46.076397','2026-12-29 20:27:46.076406');
INSERT INTO "documents" VALUES(8,2,'text',1,'text',NULL,X'44722E204C6565207361696C73206174206E6F6F6E2E20546865207469646520697320686967682E0D0A0D0A4E6F626F64792077616974732E0D0A','[]','2026-12-29 20:27:46.121772','2026-12-29 20:27:46.121780');
INSERT INTO "documents" VALUES(9,2,'markdown',1,'markdown',NULL,X'232046617265730A0A536565205B746865206C6973745D2866617265732E68746D6C2920616E642060636F6465602E204974206973202A2A73686F72742A2A2E0A0A2D204368696C6472656E20676F20667265652E0A','[]','2026-12-29 20:27:46.165998','2026-12-29 20:27:46.166007');
INSERT INTO "documents" VALUES(10,2,'json',1,'json',NULL,X'7B226465636B223A207B227469746C65223A20224465636B207B6E756D6265727D222C202268696E74223A2022476F2075702E227D7D','[]','2026-12-29 20:27:46.207200','2026-12-29 20:27:46.207208');
CREATE TABLE drafts (
	pk INTEGER NOT NULL, 
	project_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	sentence_pk INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (pk), 
	CONSTRAINT fk_drafts_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_drafts_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_drafts_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk)
);
INSERT INTO "drafts" VALUES(1,2,5,36,'Halb fert','2026-12-29 20:27:46.621206','2026-12-29 20:27:46.621214');
CREATE TABLE events (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data JSON NOT NULL, 
	translator_pk INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_events_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_events_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE SET NULL
);
INSERT INTO "events" VALUES(1,1,'6c92e1e4529141debfe9273a9e0c87bf','assignment.created','{"assignment":"233d8c96313d444da39f38e8620b02c2","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-29T21:27:41.530605Z"}',1,'2026-12-29 20:27:41.544058');
INSERT INTO "events" VALUES(2,1,'5684427402554a8fbe97c99b52a860bf','assignment.submitted','{"assignment":"233d8c96313d444da39f38e8620b02c2","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-29T21:27:41.530605Z"}',1,'2026-12-29 20:27:43.611963');
INSERT INTO "events" VALUES(3,1,'f3e79cc6a824476b8f9325a9c427b62f','sentence.accepted','{"order":"o","sentence":"new0","translator":null,"judged":"accepted","text":"The ferry of t000","corrected":false}',1,'2026-12-29 20:27:43.747848');
INSERT INTO "events" VALUES(4,1,'5d90d4f1ae78436cafbf3a3793bf3497','assignment.created','{"assignment":"8388e2327a96434aa71554bda7a6ea7c","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-29T21:27:43.913456Z"}',2,'2026-12-29 20:27:43.916705');
INSERT INTO "events" VALUES(5,1,'02e3b04088b147a0878bf96aaa155b7a','assignment.submitted','{"assignment":"8388e2327a96434aa71554bda7a6ea7c","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-29T21:27:43.913456Z"}',2,'2026-12-29 20:27:43.933675');
INSERT INTO "events" VALUES(6,1,'956a96e688f0411f8c87e7baa21b8304','sentence.accepted','{"order":"o","sentence":"new1","translator":null,"judged":"accepted","text":"The ferry of t001","corrected":false}',2,'2026-12-29 20:27:44.000950');
INSERT INTO "events" VALUES(7,1,'d6b1f3ef7aab4605bbf4d07914e4b1c5','assignment.created','{"assignment":"bd15826d661a4cd8a0dcd0e85834f208","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-29T21:27:44.135651Z"}',3,'2026-12-29 20:27:44.138639');
INSERT INTO "events" VALUES(8,1,'5d10652c753142588dcbc3d554be21bf','assignment.submitted','{"assignment":"bd15826d661a4cd8a0dcd0e85834f208","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-29T21:27:44.135651Z"}',3,'2026-12-29 20:27:44.157335');
INSERT INTO "events" VALUES(9,1,'168414a0ce334f7892343fcaa9c9db7a','sentence.accepted','{"order":"o","sentence":"new2","translator":null,"judged":"accepted","text":"The ferry of t002","corrected":false}',3,'2026-12-29 20:27:44.227381');
INSERT INTO "events" VALUES(10,1,'13b350640b114e198ef0522dba108964','assignment.created','{"assignment":"3304648efa574907ad474498423fb0f0","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-29T21:27:44.360925Z"}',4,'2026-12-29 20:27:44.363931');
INSERT INTO "events" VALUES(11,1,'8d88e859d1424410bc9429cf881c8c7e','assignment.submitted','{"assignment":"3304648efa574907ad474498423fb0f0","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-29T21:27:44.360925Z"}',4,'2026-12-29 20:27:44.381753');
INSERT INTO "events" VALUES(12,1,'3ea8dbd26e884359bf015e15af850320','sentence.accepted','{"order":"o","sentence":"new3","translator":null,"judged":"accepted","text":"The ferry of t003","corrected":false}',4,'2026-12-29 20:27:44.447942');
INSERT INTO "events" VALUES(13,1,'02b69750343d4c3c8a5101b0ecc020d3','model.trained','{"version":1,"name":"vktqp-d"}',NULL,'2026-12-29 20:27:45.519948');
INSERT INTO "events" VALUES(14,1,'9d1de572e84e4e88b47c26079467278b','model.trained','{"version":2,"name":"auto"}',NULL,'2026-12-29 20:27:45.871688');
INSERT INTO "events" VALUES(15,2,'3909661ba97c4f219753a0194bf7ecff','assignment.created','{"assignment":"ec18c7a5de50464a9edd0198007f4b01","order":"o1","translator":null,"sentence":"d-2705a907d682bc345682","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415795');
INSERT INTO "events" VALUES(16,2,'7169b2db0fef403eab29b98a52e3311c','assignment.created','{"assignment":"076d8ad6a7fe4c84a1bdd26e15af8b61","order":"o1","translator":null,"sentence":"d-bbf9074014faa1154ee7","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415801');
INSERT INTO "events" VALUES(17,2,'ca8b7ace5b434c078cab1f4e8f27ed12','assignment.created','{"assignment":"4de80716c9c94b1b98cc7fad09c6d8a8","order":"o1","translator":null,"sentence":"d-c13eb58dcc5db6d52fc0","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415803');
INSERT INTO "events" VALUES(18,2,'5b1a79f786dc43fdb55b01c0f7c9b1ec','assignment.created','{"assignment":"2f84d47d18634c39afa5d3fd196e4e36","order":"o1","translator":null,"sentence":"d-f498836a7de0fae73523","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415805');
INSERT INTO "events" VALUES(19,2,'a75a2686c9664b958353e5f82aaf9e47','assignment.created','{"assignment":"ee3ef119df05434d8f8e4c3249299a9f","order":"o1","translator":null,"sentence":"d-0553ade056165aa4b1b6","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415807');
INSERT INTO "events" VALUES(20,2,'893b2c41ae8b4e05ae044e446a24eaca','assignment.created','{"assignment":"e467ec6e798c4cf5b8b1faf687793d5f","order":"o1","translator":null,"sentence":"d-bdb6549a7273f2a30f0c","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415808');
INSERT INTO "events" VALUES(21,2,'7c8f2f13b4434dbd8b5f979d54420553','assignment.created','{"assignment":"128e4dc68543426e897d4fdc12215b91","order":"o1","translator":null,"sentence":"d-1efa9b379af776b710d8","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415810');
INSERT INTO "events" VALUES(22,2,'84650c99f5094cc2aac69b362b348bd8','assignment.created','{"assignment":"d994d7ec2b5740cc81057b46a19d9971","order":"o1","translator":null,"sentence":"d-0df9ba90dd720a34284f","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415811');
INSERT INTO "events" VALUES(23,2,'2a17c3c3942f43e4aaf5a6de1fbb4c96','assignment.created','{"assignment":"11d479f4a4994a5da3e3af5c3b052609","order":"o1","translator":null,"sentence":"d-a1648ee1aafd3ea1c74e","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415813');
INSERT INTO "events" VALUES(24,2,'4a2ca6e7601e4dc7bab0fa6e7c998021','assignment.created','{"assignment":"fc5caf6ad3824288a8fa57cac4efeb2e","order":"o1","translator":null,"sentence":"d-681c4fe072d201dafe76","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415814');
INSERT INTO "events" VALUES(25,2,'5b3e621adebc410d859c6149e91d2d67','assignment.created','{"assignment":"3343dd82bb454a2db24fe38d2e8a741f","order":"o1","translator":null,"sentence":"d-5e3633ab48c4c8b1afae","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415816');
INSERT INTO "events" VALUES(26,2,'e4197cb275454a00883dc286194de3a3','assignment.created','{"assignment":"9e4c23b3a8f84412a2c85c3adc971f14","order":"o1","translator":null,"sentence":"d-db400d6aba69e7fa9b39","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415817');
INSERT INTO "events" VALUES(27,2,'d88e93bc6171492d8d5859e8fb8e7c57','assignment.created','{"assignment":"a16889faf518459fbe8e4b7baa8b8c79","order":"o1","translator":null,"sentence":"d-46485f8c950d05507d18","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415819');
INSERT INTO "events" VALUES(28,2,'bf1c4d9067f9436494ee40522d30509f','assignment.created','{"assignment":"e849bc96fc054e4d8f64acfdb96f61ba","order":"o1","translator":null,"sentence":"d-0a3f9ac78d0bc46a6965","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415820');
INSERT INTO "events" VALUES(29,2,'968f75634f884d06bb0a6987b7a44a67','assignment.created','{"assignment":"8eac0b69f5c64a9eafc49eb6cfb3928c","order":"o1","translator":null,"sentence":"d-e9ed0882f9f6f79d8160","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.415822');
INSERT INTO "events" VALUES(30,2,'2be01939f44042aa917138ac39d654be','assignment.submitted','{"assignment":"d994d7ec2b5740cc81057b46a19d9971","order":"o1","translator":null,"sentence":"d-0df9ba90dd720a34284f","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452133');
INSERT INTO "events" VALUES(31,2,'70f18d016f1145eeb77debef8315474b','assignment.submitted','{"assignment":"4de80716c9c94b1b98cc7fad09c6d8a8","order":"o1","translator":null,"sentence":"d-c13eb58dcc5db6d52fc0","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452138');
INSERT INTO "events" VALUES(32,2,'27bbf79938ca458a871ea1b5f892f60e','assignment.submitted','{"assignment":"ec18c7a5de50464a9edd0198007f4b01","order":"o1","translator":null,"sentence":"d-2705a907d682bc345682","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452139');
INSERT INTO "events" VALUES(33,2,'5d37fee2f3264dac99845269761d395a','assignment.submitted','{"assignment":"3343dd82bb454a2db24fe38d2e8a741f","order":"o1","translator":null,"sentence":"d-5e3633ab48c4c8b1afae","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452141');
INSERT INTO "events" VALUES(34,2,'21303fd1f76a48bdb22f8f1605061c45','assignment.submitted','{"assignment":"ee3ef119df05434d8f8e4c3249299a9f","order":"o1","translator":null,"sentence":"d-0553ade056165aa4b1b6","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452142');
INSERT INTO "events" VALUES(35,2,'6a0deedf84234fdf8b45473b52503f8e','assignment.submitted','{"assignment":"11d479f4a4994a5da3e3af5c3b052609","order":"o1","translator":null,"sentence":"d-a1648ee1aafd3ea1c74e","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452143');
INSERT INTO "events" VALUES(36,2,'88819df8b76146c786134af16b371c84','assignment.submitted','{"assignment":"e849bc96fc054e4d8f64acfdb96f61ba","order":"o1","translator":null,"sentence":"d-0a3f9ac78d0bc46a6965","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452145');
INSERT INTO "events" VALUES(37,2,'19298f1073bf40938ec6b3d4dbe8e4a0','assignment.submitted','{"assignment":"8eac0b69f5c64a9eafc49eb6cfb3928c","order":"o1","translator":null,"sentence":"d-e9ed0882f9f6f79d8160","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452146');
INSERT INTO "events" VALUES(38,2,'393519de00a94eccb89f67e6ff116632','assignment.submitted','{"assignment":"128e4dc68543426e897d4fdc12215b91","order":"o1","translator":null,"sentence":"d-1efa9b379af776b710d8","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}',5,'2026-12-29 20:27:46.452147');
INSERT INTO "events" VALUES(39,2,'b7e1b4dc8d5e4e8d8fe2abd6fcd78a6e','sentence.accepted','{"order":"o1","sentence":"d-5e3633ab48c4c8b1afae","translator":null,"judged":"accepted","text":"Ü Hello, %(name)s!","corrected":false}',5,'2026-12-29 20:27:46.487638');
INSERT INTO "events" VALUES(40,2,'df812efcf8bc4e0f8a25da7343862ddf','sentence.accepted','{"order":"o1","sentence":"d-0553ade056165aa4b1b6","translator":null,"judged":"accepted","text":"Ü Board <1>now</1>.","corrected":false}',5,'2026-12-29 20:27:46.487643');
INSERT INTO "events" VALUES(41,2,'56d28d2b5a924a3ba3f4db5ccc7958ec','sentence.accepted','{"order":"o1","sentence":"d-a1648ee1aafd3ea1c74e","translator":null,"judged":"accepted","text":"Ü <i>Cast off</i>\nthe lines.","corrected":false}',5,'2026-12-29 20:27:46.487645');
INSERT INTO "events" VALUES(42,2,'12d7b1bd3c2d4f2ca2011f8f38bf6b98','sentence.accepted','{"order":"o1","sentence":"d-0a3f9ac78d0bc46a6965","translator":null,"judged":"accepted","text":"Ü Dr. Lee sails at noon.","corrected":false}',5,'2026-12-29 20:27:46.487646');
INSERT INTO "events" VALUES(43,2,'cd954a11bb2e41b7a2f98b900178f55b','sentence.accepted','{"order":"o1","sentence":"d-e9ed0882f9f6f79d8160","translator":null,"judged":"accepted","text":"Ü The tide is high.","corrected":false}',5,'2026-12-29 20:27:46.487647');
INSERT INTO "events" VALUES(44,2,'85a6986ab12f41cf97a458df99715120','sentence.accepted','{"order":"o1","sentence":"d-1efa9b379af776b710d8","translator":null,"judged":"accepted","text":"Ü Fares","corrected":false}',5,'2026-12-29 20:27:46.487649');
INSERT INTO "events" VALUES(45,2,'297c8323c4be481e97d5d7b97325d08b','sentence.accepted','{"order":"o1","sentence":"d-0df9ba90dd720a34284f","translator":null,"judged":"accepted","text":"Ü See <1>the list</1> and <2/>.","corrected":false}',5,'2026-12-29 20:27:46.487650');
INSERT INTO "events" VALUES(46,2,'d67ae7bbf2034ef5a3aadbe7e07ddc40','sentence.accepted','{"order":"o1","sentence":"d-c13eb58dcc5db6d52fc0","translator":null,"judged":"accepted","text":"Ü It is <1>short</1>.","corrected":false}',5,'2026-12-29 20:27:46.487652');
INSERT INTO "events" VALUES(47,2,'9f6002b4ce2344b3b40e07416ece92f0','sentence.accepted','{"order":"o1","sentence":"d-2705a907d682bc345682","translator":null,"judged":"accepted","text":"Ü Deck {number}","corrected":false}',5,'2026-12-29 20:27:46.487653');
CREATE TABLE fitted_abilities (
	pk INTEGER NOT NULL, 
	model_version_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	parameters JSON NOT NULL, 
	CONSTRAINT pk_fitted_abilities PRIMARY KEY (pk), 
	CONSTRAINT fk_fitted_abilities_model_versions FOREIGN KEY(model_version_pk) REFERENCES model_versions (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_fitted_abilities_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_fitted_abilities_model_version_pk_translator_pk UNIQUE (model_version_pk, translator_pk)
);
INSERT INTO "fitted_abilities" VALUES(1,1,1,'{"translation_ability":0.4438289282674339,"vocabulary_ability":0.43484022519148885,"unreliability":0.0740591757308976}');
INSERT INTO "fitted_abilities" VALUES(2,1,2,'{"translation_ability":-0.35254573729037375,"vocabulary_ability":-0.3634374694932934,"unreliability":0.1841513694023356}');
INSERT INTO "fitted_abilities" VALUES(3,1,3,'{"translation_ability":0.8707371628181122,"vocabulary_ability":0.8595593980760705,"unreliability":0.26171951658813675}');
INSERT INTO "fitted_abilities" VALUES(4,1,4,'{"translation_ability":0.07315941386335853,"vocabulary_ability":0.03743832117014773,"unreliability":-0.38119152384664307}');
INSERT INTO "fitted_abilities" VALUES(5,2,1,'{"translation_ability":-0.5627960057218624,"translation_ability_sd":1.0279337064823941,"vocabulary_ability":-1.0699370898659535,"vocabulary_ability_sd":0.7932316438814306,"effective_vocabulary":-1.248972917075426,"shrinkage":0.8759282157328692,"reporting_rate":0.5443486890344331,"overclaiming":0.7593753093392264,"fluent":9.177903520702986e-29,"words_asked":59.0,"words_unknown":12.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":1.0,"grades_acceptable":1.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":-4.440892098500626e-16,"difficulty_residual_count":1.0,"text_effect":0.21019414655067056,"strength:sea":0.0164457663063558}');
INSERT INTO "fitted_abilities" VALUES(6,2,2,'{"translation_ability":-0.2775919799934474,"translation_ability_sd":0.8708788455582265,"vocabulary_ability":-0.8731765547189162,"vocabulary_ability_sd":0.7670952906436636,"effective_vocabulary":-1.0462091774214286,"shrinkage":0.6822108856391986,"reporting_rate":0.6363279787474327,"overclaiming":0.6061199483888602,"fluent":4.027483758433892e-33,"words_asked":79.0,"words_unknown":14.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":3.0,"grades_acceptable":2.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":7.401486830834377e-17,"difficulty_residual_count":3.0,"text_effect":0.21019414655067056,"strength:sea":0.012419233943850768}');
INSERT INTO "fitted_abilities" VALUES(7,2,3,'{"translation_ability":-0.3278126578720888,"translation_ability_sd":1.0107943951318088,"vocabulary_ability":-0.5399278028110435,"vocabulary_ability_sd":0.7171248694481696,"effective_vocabulary":-0.6898259738502459,"shrinkage":0.8888395932521274,"reporting_rate":0.6009137760381738,"overclaiming":0.6626854873481802,"fluent":6.542755339238784e-28,"words_asked":88.0,"words_unknown":12.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":1.0,"grades_acceptable":1.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":2.220446049250313e-16,"difficulty_residual_count":1.0,"text_effect":0.21019414655067056,"strength:sea":0.013101783269547848}');
INSERT INTO "fitted_abilities" VALUES(8,2,4,'{"translation_ability":0.466541407429798,"translation_ability_sd":0.7936826736245003,"vocabulary_ability":-0.2344581963421611,"vocabulary_ability_sd":0.5259539937332456,"effective_vocabulary":-0.32983897459036626,"shrinkage":0.7766896091087145,"reporting_rate":0.931810470710034,"overclaiming":0.11364921320795272,"fluent":1.1793581311343962e-33,"words_asked":73.0,"words_unknown":14.0,"made_up_asked":10.0,"made_up_claimed":5.0,"grades":3.0,"grades_acceptable":3.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":-2.220446049250313e-16,"difficulty_residual_count":3.0,"text_effect":0.21019414655067056,"strength:sea":0.002916577298055582}');
CREATE TABLE fitted_graders (
	pk INTEGER NOT NULL, 
	model_version_pk INTEGER NOT NULL, 
	grader_pk INTEGER NOT NULL, 
	parameters JSON NOT NULL, 
	CONSTRAINT pk_fitted_graders PRIMARY KEY (pk), 
	CONSTRAINT fk_fitted_graders_model_versions FOREIGN KEY(model_version_pk) REFERENCES model_versions (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_fitted_graders_graders FOREIGN KEY(grader_pk) REFERENCES graders (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_fitted_graders_model_version_pk_grader_pk UNIQUE (model_version_pk, grader_pk)
);
INSERT INTO "fitted_graders" VALUES(1,2,1,'{"strictness":0.08334539550875197,"reliability":0.8117518417641936,"score_scale":0.8936195573356366,"mark_at_bar":61.72368375317693,"mark_slope":7.476373054573172,"mark_sd":15.429826110736215,"careless":0.08986941281233612,"mark_strictness":0.0,"mark_scale":1.0,"comparable":1.0,"corroborated":2.666666666666667,"verdicts":4.0,"accepted":3.0,"marks":0.0,"mark_mean":0.0,"checks":0.0,"checks_failed":0.0}');
INSERT INTO "fitted_graders" VALUES(2,2,2,'{"strictness":-0.19447258952042157,"reliability":0.8097500112394267,"score_scale":0.8528028654224419,"mark_at_bar":64.06835145881963,"mark_slope":6.360241018748408,"mark_sd":13.195430759214867,"careless":0.09193758536921177,"mark_strictness":0.0,"mark_scale":0.8528028654224417,"comparable":0.0,"corroborated":2.0,"verdicts":4.0,"accepted":4.0,"marks":4.0,"mark_mean":77.5,"checks":0.0,"checks_failed":0.0}');
CREATE TABLE graders (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	price INTEGER NOT NULL, 
	active BOOLEAN NOT NULL, 
	trusted BOOLEAN NOT NULL, 
	cleared_flags JSON NOT NULL, 
	translator_pk INTEGER, 
	checks_owed DOUBLE NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, price_per_word INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_graders_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_graders_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE SET NULL, 
	CONSTRAINT uq_graders_project_pk_id UNIQUE (project_pk, id), 
	CONSTRAINT ck_graders_price CHECK (price >= 0)
);
INSERT INTO "graders" VALUES(1,1,'default',0,1,0,'[]',NULL,0.0,'2026-12-29 20:27:37.361503','2026-12-29 20:27:37.361503',0);
INSERT INTO "graders" VALUES(2,1,'reviewer',2,1,0,'[]',NULL,0.0,'2026-12-29 20:27:37.389290','2026-12-29 20:27:37.389290',0);
INSERT INTO "graders" VALUES(3,2,'default',0,1,0,'[]',NULL,0.0,'2026-12-29 20:27:46.473949','2026-12-29 20:27:46.473949',0);
CREATE TABLE "grades" (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sentence_pk INTEGER NOT NULL, 
	project_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	grader TEXT NOT NULL, 
	acceptable BOOLEAN, 
	score INTEGER, 
	fluency INTEGER, 
	adequacy INTEGER, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	rating DOUBLE, 
	errors JSON, 
	comment TEXT, 
	correction TEXT, 
	corrected_at DATETIME, overrules BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_grades_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT ck_grades_fluency CHECK (fluency BETWEEN 1 AND 5), 
	CONSTRAINT ck_grades_score CHECK (score BETWEEN 1 AND 5), 
	CONSTRAINT ck_grades_adequacy CHECK (adequacy BETWEEN 1 AND 5), 
	CONSTRAINT fk_grades_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_grades_translator_pk_sentence_pk_grader UNIQUE (translator_pk, sentence_pk, grader), 
	CONSTRAINT ck_grades_not_empty CHECK (acceptable IS NOT NULL OR coalesce(score, fluency, adequacy, rating) IS NOT NULL), 
	CONSTRAINT ck_grades_rating CHECK (rating BETWEEN 0 AND 100), 
	CONSTRAINT fk_grades_graders FOREIGN KEY(project_pk, grader) REFERENCES graders (project_pk, id) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "grades" VALUES(1,8,1,4,'default',NULL,5,NULL,NULL,'2026-12-29 20:27:37.365389','2026-12-29 20:27:37.365389',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(2,5,1,4,'default',NULL,5,NULL,NULL,'2026-12-29 20:27:37.365389','2026-12-29 20:27:37.365389',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(3,1,1,2,'default',NULL,5,NULL,NULL,'2026-12-29 20:27:37.365389','2026-12-29 20:27:37.365389',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(4,7,1,2,'default',NULL,4,NULL,NULL,'2026-12-29 20:27:37.365389','2026-12-29 20:27:37.365389',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(5,9,1,1,'reviewer',NULL,5,4,NULL,'2026-12-29 20:27:43.717215','2026-12-29 20:27:43.717215',80.0,'[{"start":4,"end":9,"severity":"minor"}]','Say which ferry.',NULL,NULL,0);
INSERT INTO "grades" VALUES(6,10,1,2,'reviewer',NULL,5,4,NULL,'2026-12-29 20:27:43.988754','2026-12-29 20:27:43.988754',80.0,'[{"start":4,"end":9,"severity":"minor"}]','Say which ferry.',NULL,NULL,0);
INSERT INTO "grades" VALUES(7,11,1,3,'reviewer',NULL,5,4,NULL,'2026-12-29 20:27:44.211880','2026-12-29 20:27:44.211880',80.0,'[{"start":4,"end":9,"severity":"minor"}]','Say which ferry.',NULL,NULL,0);
INSERT INTO "grades" VALUES(8,12,1,4,'reviewer',NULL,5,4,NULL,'2026-12-29 20:27:44.433269','2026-12-29 20:27:44.433269',80.0,'[{"start":4,"end":9,"severity":"minor"}]','Say which ferry.',NULL,NULL,0);
INSERT INTO "grades" VALUES(9,35,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(10,33,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(11,24,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(12,31,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(13,32,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(14,26,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(15,22,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(16,28,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "grades" VALUES(17,29,2,5,'default',1,NULL,NULL,NULL,'2026-12-29 20:27:46.475795','2026-12-29 20:27:46.475795',NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE grading_tasks (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	translation_pk INTEGER, 
	sentence_pk INTEGER, 
	order_pk INTEGER, 
	link_pk INTEGER, 
	purpose TEXT NOT NULL, 
	status TEXT NOT NULL, 
	cause TEXT, 
	price INTEGER NOT NULL, 
	text TEXT, 
	expected BOOLEAN, 
	answer JSON, 
	passed BOOLEAN, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	ended_at DATETIME, paid_out INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_grading_tasks_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_grading_tasks_translations FOREIGN KEY(translation_pk) REFERENCES translations (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_grading_tasks_sentences FOREIGN KEY(sentence_pk) REFERENCES sentences (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_grading_tasks_orders FOREIGN KEY(order_pk) REFERENCES orders (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_grading_tasks_links FOREIGN KEY(link_pk) REFERENCES links (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_grading_tasks_graders FOREIGN KEY(project_pk, grader) REFERENCES graders (project_pk, id) ON DELETE CASCADE ON UPDATE CASCADE, 
	CONSTRAINT uq_grading_tasks_id UNIQUE (id), 
	CONSTRAINT ck_grading_tasks_status CHECK (status IN ('leased', 'submitted', 'expired', 'declined', 'withdrawn')), 
	CONSTRAINT ck_grading_tasks_purpose CHECK (purpose IN ('order', 'spot_check', 'suggestion', 'attention_check')), 
	CONSTRAINT ck_grading_tasks_expected CHECK ((purpose = 'attention_check') = (expected IS NOT NULL)), 
	CONSTRAINT ck_grading_tasks_price CHECK (price >= 0)
);
INSERT INTO "grading_tasks" VALUES(1,1,'97c80603f4514781a0a9a2b593e527c5','reviewer',1,9,1,NULL,'order','submitted',NULL,2,NULL,NULL,NULL,NULL,'2026-12-29 20:27:43.667869','2026-12-29 20:37:43.636678','2026-12-29 20:27:43.720355',2);
INSERT INTO "grading_tasks" VALUES(2,1,'bfa25259b8d54116b5635a148eae2b95','reviewer',2,10,1,NULL,'order','submitted',NULL,2,NULL,NULL,NULL,NULL,'2026-12-29 20:27:43.966877','2026-12-29 20:37:43.947993','2026-12-29 20:27:43.990106',2);
INSERT INTO "grading_tasks" VALUES(3,1,'e54e439812a349d6a2bb8b440b08d51d','reviewer',3,11,1,NULL,'order','submitted',NULL,2,NULL,NULL,NULL,NULL,'2026-12-29 20:27:44.189497','2026-12-29 20:37:44.172405','2026-12-29 20:27:44.213463',0);
INSERT INTO "grading_tasks" VALUES(4,1,'3bf926ea0827486ea525ee2ab304966a','reviewer',4,12,1,NULL,'order','submitted',NULL,2,NULL,NULL,NULL,NULL,'2026-12-29 20:27:44.411042','2026-12-29 20:37:44.395829','2026-12-29 20:27:44.434837',0);
CREATE TABLE idempotent_replies (
	pk INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	request_digest TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	sealed_body BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_idempotent_replies PRIMARY KEY (pk), 
	CONSTRAINT uq_idempotent_replies_digest UNIQUE (digest)
);
INSERT INTO "idempotent_replies" VALUES(1,'8c6a7b2573e9106c33a876e30a6ff08dc80cb00dbdd892849e0f1500529ba593','b816016200553330a99dc13ea24054262fc72f7f040eac3be05908e4e8c265fa',201,X'67414141414142724E426536497654485A4C454956542D58617A6B6366647946704D61316C673062696A6A7275585A746F62752D35536754466C73624D42355737504D51765F707449754F314D5A775444547A7A48444E7674385142673243552D5830634747735F786749715244755579617831634676714254764F683431697637796545416F48537964514255543237614B5367304146384731467A31624969645139654C4858726C6C4E43314949697A706A6932667173617354633152503057373868364F443737784B74376E566B36302D4B5955692D5447544472436B575761754E58413841737775307968464A4F2D397265516F64784D4D4676584D6A414F4A495534526D6731624F2D435237494C5773775A306B47744B65784D427679394341626C75456574326D58564A5A6A416469426A367555516977537A4E736D44345656657A4F3869355044694A575669564F4A492D7A497A47655737525747704F4E78434F6D625973634C557036477A31326867464E2D7179763966706D587844584C6C5F616C2D464748584D4E4F5933757437536558762D4F754B5F547249784B50516D732D385038676149546B52514A483856314531353630474E4D706F797A4F774F553677766779465F42507A465463486562477278485754672D36566B786E5742734335444172596358645A7971717345434F7644774250663956343134415A705656314D30426D6D326D75336C70535772585842586D684D456435676A73596C67595A417A4A3334624171426A49755A4459747052675938514363504B747A4E6372716559396476626D54775766704B657477764C656C315142373531585344596678494964686A6F58516F4B787A66393763313534307079307A48433873334F43775277585A723731526F6551612D72585A5631726451656670476A75426570473254724E7A3738455144445F547247455350413346537A61447741426F49424943776B5261314D5239546A375F63736254736639336A65615248426B52784E784945496F3079504635443362336A6347536A6F4D464D56703459677144775845437478694550552D37615154506A5F79344433526271447A5856323449525151516F617743635735487246636B3031797A537032535A6D45766A6F5F4A7A54595F7574705A5632724B793133754F415158487342417761594642374E4D6862444477534D694A66626D79632D4E58797250795A51426D4C41477654745441624B46734D304B51485870365F666C474F734E746D745658453531587A49746C79374F724A686757625A5A6E6A656952744145344E565F476A347457645F726E56762D484249623865433478362D5A4E3444517A6D46646E322D38383371686345432D42767A69304F3236396A5F3476762D65544D543035554F6C306E7171726C4C566644317273656A3036346468415241655262466974304F366A46304A4157446869682D61505F4B656F76714A6F554D6B72517A6D427A74456B796E616F5A32773163307049585274355779613565744C386863656B31456C37774F3162555549513363555954394875554F7957525039495467574E57544C3763456E474669554B30397A3041797374486871376E457131477435552D513D3D','2026-12-29 20:27:37.529874');
CREATE TABLE invitations (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	signing_key TEXT NOT NULL, 
	role TEXT NOT NULL, 
	protocol TEXT, 
	order_id TEXT, 
	language TEXT, 
	completion_url TEXT, 
	completion_code TEXT, 
	id_parameter TEXT, 
	consent TEXT, 
	screened_out_url TEXT, 
	screened_out_code TEXT, 
	joins_per_minute INTEGER NOT NULL, 
	price INTEGER NOT NULL, 
	price_per_word INTEGER NOT NULL, 
	order_pk INTEGER, 
	task_limit INTEGER, 
	seats INTEGER, 
	capacity INTEGER, 
	min_word_test_score DOUBLE, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT fk_invitations_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_orders FOREIGN KEY(order_pk) REFERENCES orders (pk) ON DELETE SET NULL, 
	CONSTRAINT uq_invitations_id UNIQUE (id), 
	CONSTRAINT ck_invitations_role CHECK (role IN ('translator', 'grader'))
);
INSERT INTO "invitations" VALUES(1,1,'f6554ca0b9264a3ab025598cc7ac2941','S4Vgs-trjVk-i9A8ZPxdS_YzNON5xT4R8buFeVlSc3w=','translator',NULL,'o',NULL,NULL,NULL,NULL,NULL,NULL,NULL,60,0,0,1,NULL,5,NULL,NULL,'2026-12-29 20:27:43.814469','2027-01-05 20:27:43.810825',NULL);
INSERT INTO "invitations" VALUES(2,1,'6390ffb9f1b8499ab20b6de9bdc297de','z2hwFrsl1peE9uGdk2Xex3BazuobQx5q1dinNG_NSm0=','translator',NULL,'o',NULL,NULL,NULL,NULL,NULL,NULL,NULL,60,0,0,1,NULL,5,NULL,NULL,'2026-12-29 20:27:44.046195','2027-01-05 20:27:44.044617',NULL);
INSERT INTO "invitations" VALUES(3,1,'b3026d592ff14d2ebd0647ce7046f249','QaQNsnkomXiR9F1sSMMTCYNtjwexkXFD1JbSY3WeVlI=','translator',NULL,'o',NULL,NULL,NULL,NULL,NULL,NULL,NULL,60,0,0,1,NULL,5,NULL,NULL,'2026-12-29 20:27:44.270000','2027-01-05 20:27:44.268577',NULL);
INSERT INTO "invitations" VALUES(4,1,'14a9d053e2a54a288d6d8a60a7ad5ae6','y8qqYmiRTxOEIQRyn9jjzAv9Mtis346Q9_ZdRO3z9Iw=','translator',NULL,'o',NULL,NULL,NULL,NULL,NULL,NULL,NULL,60,0,0,1,NULL,5,NULL,NULL,'2026-12-29 20:27:44.491983','2027-01-05 20:27:44.490412',NULL);
INSERT INTO "invitations" VALUES(5,2,'02313d37953b457898d0026c17401c12','laixB_rqCb1u-kZcJ9edjjmovlks9VPgRC56LXzGSyc=','translator',NULL,'o1',NULL,NULL,NULL,'PID',NULL,NULL,NULL,60,0,0,2,NULL,NULL,NULL,NULL,'2026-12-29 20:27:46.514902','2027-01-05 20:27:46.513743',NULL);
CREATE TABLE jobs (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	options JSON NOT NULL, 
	status TEXT NOT NULL, 
	progress DOUBLE NOT NULL, 
	result JSON, 
	error JSON, 
	postponed_at DATETIME, 
	claim TEXT, 
	heartbeat_at DATETIME, 
	lost_runs INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	finished_at DATETIME, cancelled BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT ck_jobs_status CHECK (status IN ('queued', 'running', 'succeeded', 'failed')), 
	CONSTRAINT ck_jobs_progress CHECK (progress BETWEEN 0 AND 1), 
	CONSTRAINT fk_jobs_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_jobs_id UNIQUE (id)
);
INSERT INTO "jobs" VALUES(1,1,'fdc368e3e49a426c96f46bbc237f3914','training','{}','succeeded',1.0,'{"version":1,"name":"vktqp-d","settings":{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"},"data":{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":29.530843912692713,"iterations":6,"converged":true,"seconds":0.4615649709958234,"created_at":"2026-12-29T20:27:45.505310Z"}',NULL,NULL,NULL,'2026-12-29 20:27:45.020634',0,'2026-12-29 20:27:37.331536','2026-12-29 20:27:45.020634','2026-12-29 20:27:45.530929',0);
INSERT INTO "jobs" VALUES(2,1,'58d667eab719462ab4937f5a6257c709','training','{}','succeeded',1.0,'{"version":2,"name":"auto","settings":{"weights_from":"priors and grades","vocabulary_weight":0.49204893217988965,"agreement_weight":0.7,"completeness_weight":0.3,"reference_score_weight":0.7,"writing_weight":0.3,"pasting_weight":-2.5,"copying_weight":-0.8,"overclaiming_weight":-1.0878191107535349,"fluent_weight":1.4,"signal:seconds":0.0,"unknown_word_cost":0.12002447503403246,"ability_residual_sd":0.8204781613025255,"sentence_residual_sd":0.6745489267803377,"domain_strength_sd":0.29822613745778354,"vocabulary_sd":1.034297556944585,"word_residual_sd":0.7554234324462711},"data":{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":159.22573686476045,"iterations":13,"converged":true,"seconds":0.18428804800350918,"created_at":"2026-12-29T20:27:45.862004Z"}',NULL,NULL,NULL,'2026-12-29 20:27:45.667568',0,'2026-12-29 20:27:45.557407','2026-12-29 20:27:45.667568','2026-12-29 20:27:45.874873',0);
INSERT INTO "jobs" VALUES(3,2,'45299cf64e494c3589f49a1cf8f5343a','training','{}','queued',0.0,NULL,NULL,'2026-12-29 20:27:46.590918',NULL,NULL,0,'2026-12-29 20:27:46.445600',NULL,NULL,0);
CREATE TABLE "links" (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	signing_key TEXT NOT NULL, 
	role TEXT NOT NULL, 
	translator_pk INTEGER, 
	grader TEXT, 
	order_id TEXT, 
	task_limit INTEGER, 
	tasks_done INTEGER NOT NULL, 
	completion_url TEXT, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	order_pk INTEGER, 
	protocol TEXT, 
	language TEXT, 
	completion_code TEXT, 
	renew_leases BOOLEAN DEFAULT 0 NOT NULL, 
	screened_out BOOLEAN DEFAULT 0 NOT NULL, 
	invitation_pk INTEGER, 
	CONSTRAINT uq_links_id UNIQUE (id), 
	CONSTRAINT ck_links_translator CHECK (role <> 'translator' OR translator_pk IS NOT NULL), 
	CONSTRAINT fk_links_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_links_orders FOREIGN KEY(order_pk) REFERENCES orders (pk) ON DELETE SET NULL, 
	CONSTRAINT ck_links_role CHECK (role IN ('translator', 'grader')), 
	CONSTRAINT fk_links_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT ck_links_grader CHECK ((role = 'grader') = (grader IS NOT NULL)), 
	CONSTRAINT fk_links_invitations FOREIGN KEY(invitation_pk) REFERENCES invitations (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_links_invitation_pk_translator_pk UNIQUE (invitation_pk, translator_pk), 
	CONSTRAINT uq_links_invitation_pk_grader UNIQUE (invitation_pk, grader)
);
INSERT INTO "links" VALUES(1,1,'5262c8f5bf82457784315c29b8db059c','OQfNyEdAHED5cE91n07g4yB0PmeYQX1_rhqeP9ins4U=','translator',1,NULL,NULL,NULL,0,NULL,'2026-12-29 20:27:41.438464','2027-01-05 20:27:41.435700',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "links" VALUES(2,1,'12ac849651ea4b1e99c3297ef17a7b3e','KydBQ4Xn-qZnxQhJJs1R-LwHcqjSRhmR8cuG52VM0Zk=','translator',2,NULL,NULL,NULL,0,NULL,'2026-12-29 20:27:43.870863','2027-01-05 20:27:43.870084',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "links" VALUES(3,1,'b161dbf233744d588c4293a05f680eab','mC2k3SfaP137kVuza41_jVBo-mkz7R4wGI3X2HKFR3s=','translator',3,NULL,NULL,NULL,0,NULL,'2026-12-29 20:27:44.100271','2027-01-05 20:27:44.099403',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "links" VALUES(4,1,'aac7ebc075924accab47794b1fdc6d7c','vxOFxMZnLtrPJ2XzsLC1Pgm6shXsNKE5LIjZL8Iro08=','translator',4,NULL,NULL,NULL,0,NULL,'2026-12-29 20:27:44.318559','2027-01-05 20:27:44.317034',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "links" VALUES(5,2,'50d9e4274169460488daf555c68a4712','wIrKwNfw7om9XPHt3yODJxfll3LWH1gUBc2Mp8RbF_w=','translator',5,NULL,NULL,NULL,0,NULL,'2026-12-29 20:27:46.502154','2027-01-05 20:27:46.501479',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
CREATE TABLE machine_translations (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	sentence_pk INTEGER NOT NULL, 
	engine TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT fk_machine_translations_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_machine_translations_sentence_pk_engine UNIQUE (sentence_pk, engine), 
	CONSTRAINT ck_machine_translations_text CHECK (text <> '')
);
INSERT INTO "machine_translations" VALUES(1,1,9,'online','A boat, new0','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(2,1,10,'online','A boat, new1','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(3,1,11,'online','A boat, new2','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(4,1,12,'online','A boat, new3','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(5,1,13,'online','A boat, new4','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(6,1,14,'online','A boat, new5','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(7,1,15,'online','A boat, new6','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
INSERT INTO "machine_translations" VALUES(8,1,16,'online','A boat, new7','2026-12-29 20:27:37.450422','2026-12-29 20:27:37.450422');
CREATE TABLE model_versions (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	resource_pks JSON NOT NULL, 
	features JSON NOT NULL, 
	settings JSON NOT NULL, 
	data JSON NOT NULL, 
	objective DOUBLE NOT NULL, 
	iterations INTEGER NOT NULL, 
	converged BOOLEAN NOT NULL, 
	seconds DOUBLE NOT NULL, 
	parameters JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_model_versions_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_model_versions_project_pk_version UNIQUE (project_pk, version)
);
INSERT INTO "model_versions" VALUES(1,1,1,'vktqp-d',12,'[1,2]','{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}','{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"}','{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8}',2.95308439126927133608e+01,6,1,4.61564970995823387056e-01,'{"format_version":2,"dependent":true,"word_scaling":{"names":["log_length","number","wordfreq","level:levels"],"mean":[1.731330219690591,0.0,8.660074866229992,6.931818181818182],"factor":[2.6575802178128813,0.0,0.38655179675893664,1.5724317177620941]},"sentence_scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"word_weights":{"intercept":-3.8668177773385164,"log_length":0.28615677688575464,"number":1.5012602747258109e-19,"wordfreq":1.6115773380134426,"level:levels":0.004273379891472044},"sentence_weights":{"intercept":-1.0684616182761102,"log_perplexity":-0.058635344917804054,"unlisted_words":0.096880912828936,"words":0.1028547242492452,"commas":-0.024785168370118852,"log_perplexity_per_word":-0.04340879510899451,"unlisted_words_per_word":-0.0863070570993266,"commas_per_word":-0.024785168370118852}}','2026-12-29 20:27:45.505310');
INSERT INTO "model_versions" VALUES(2,1,2,'auto',13,'[1,2]','{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}','{"weights_from":"priors and grades","vocabulary_weight":0.49204893217988965,"agreement_weight":0.7,"completeness_weight":0.3,"reference_score_weight":0.7,"writing_weight":0.3,"pasting_weight":-2.5,"copying_weight":-0.8,"overclaiming_weight":-1.0878191107535349,"fluent_weight":1.4,"signal:seconds":0.0,"unknown_word_cost":0.12002447503403246,"ability_residual_sd":0.8204781613025255,"sentence_residual_sd":0.6745489267803377,"domain_strength_sd":0.29822613745778354,"vocabulary_sd":1.034297556944585,"word_residual_sd":0.7554234324462711}','{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8}',1.59225736864760449408e+02,13,1,1.84288048003509175032e-01,'{"format_version":4,"words":{"scaling":{"names":["wordfreq","log_length","number","level:levels"],"mean":[9.0,1.9,0.0,6.971698113207547],"factor":[0.25,2.0,1.0,2.4324469809026823]},"regression":{"weights":{"intercept":-2.793461423886376,"wordfreq":1.8851151419212968,"log_length":0.5803193626757551,"number":-2.0,"level:levels":0.010045255026278784,"square:wordfreq":-0.04796581404195096,"square:log_length":0.007271742848834368,"square:number":0.0,"square:level:levels":-0.0018910557862660475},"covariance":{"intercept":{"intercept":0.19562898481684446,"wordfreq":-0.13882275920865508,"log_length":-0.037545099486384195,"number":0.0,"level:levels":-0.03399718510325622,"square:wordfreq":-0.004572074878797663,"square:log_length":-0.00794231836134046,"square:number":0.0,"square:level:levels":-0.0011776508600521993},"wordfreq":{"intercept":-0.13882275920865508,"wordfreq":0.24431677656246725,"log_length":-0.043455600672581376,"number":0.0,"level:levels":-0.007574418383979271,"square:wordfreq":-0.014974147186744634,"square:log_length":-0.0004998847280743462,"square:number":0.0,"square:level:levels":0.0008352610558957668},"log_length":{"intercept":-0.037545099486384174,"wordfreq":-0.0434556006725814,"log_length":0.18103436896512728,"number":0.0,"level:levels":-0.00231211683399363,"square:wordfreq":9.22281324126562e-05,"square:log_length":-0.004196169068792977,"square:number":0.0,"square:level:levels":0.00027159531032988464},"number":{"intercept":0.0,"wordfreq":0.0,"log_length":0.0,"number":0.6400000000000001,"level:levels":0.0,"square:wordfreq":0.0,"square:log_length":0.0,"square:number":0.0,"square:level:levels":0.0},"level:levels":{"intercept":-0.03399718510325622,"wordfreq":-0.007574418383979291,"log_length":-0.0023121168339936176,"number":0.0,"level:levels":0.6072673539489355,"square:wordfreq":0.0005854833327302072,"square:log_length":4.1705933695392386e-05,"square:number":0.0,"square:level:levels":0.005557540916484791},"square:wordfreq":{"intercept":-0.0045720748787976655,"wordfreq":-0.014974147186744632,"log_length":9.222813241265618e-05,"number":0.0,"level:levels":0.0005854833327302043,"square:wordfreq":0.02134602203270852,"square:log_length":-7.871306699529476e-05,"square:number":0.0,"square:level:levels":-0.00011723770325417565},"square:log_length":{"intercept":-0.00794231836134046,"wordfreq":-0.0004998847280743456,"log_length":-0.004196169068792976,"number":0.0,"level:levels":4.170593369539309e-05,"square:wordfreq":-7.871306699529494e-05,"square:log_length":0.020900668096869465,"square:number":0.0,"square:level:levels":-3.456876936301538e-05},"square:number":{"intercept":0.0,"wordfreq":0.0,"log_length":0.0,"number":0.0,"level:levels":0.0,"square:wordfreq":0.0,"square:log_length":0.0,"square:number":0.0225,"square:level:levels":0.0},"square:level:levels":{"intercept":-0.0011776508600521993,"wordfreq":0.0008352610558957664,"log_length":0.0002715953103298848,"number":0.0,"level:levels":0.005557540916484794,"square:wordfreq":-0.00011723770325417561,"square:log_length":-3.456876936301538e-05,"square:number":0.0,"square:level:levels":0.02153248554143154}},"residual_variance":0.5706645622889059},"offsets":{"the":-0.002,"in":-0.002,"is":-0.003,"and":-0.002,"where":-0.018,"crushing":-0.173,"monmouth":-0.265,"total":-0.04,"when":-0.01,"clauses":-0.203,"ended":-0.052,"gcc":-0.021,"fell":-0.051,"thai":-0.092,"may":-0.013,"anything":-0.048,"eternal":-0.142,"girls":-0.045,"with":-0.006,"seldom":-0.178,"for":-0.004,"ones":-0.042,"conversation":-0.132,"betrayal":0.177,"cousin":-0.102,"find":-0.021,"boobs":0.414,"sq":-0.077,"dim":0.282,"always":-0.03,"water":-0.032,"patient":-0.085,"want":-0.016,"not":-0.007,"turn":-0.033,"make":-0.015,"floor":-0.055,"at":-0.004,"have":-0.007,"manufacturing":-0.157,"number":-0.034,"feels":-0.057,"robinson":0.409}},"styles":{"shares":{"honest":0.7577021854149564,"unusual":0.025627776034164874,"fluent":0.0375,"skips_clicking":0.012653692505044953,"hides_some":0.1206828519166806,"hides_most":0.004166827462486648,"hides_all":0.04166666666666667},"vocabulary_sd":1.034297556944585},"sentences":{"scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"domains":["sea"],"regression":{"weights":{"intercept":-1.2904530069897362,"log_perplexity":-0.017302102678968995,"unlisted_words":0.036131416674554016,"words":0.03921712990038248,"commas":-0.003776400368429195,"log_perplexity_per_word":-0.011671556593697436,"unlisted_words_per_word":-0.03881683501576498,"commas_per_word":-0.00377640036842919,"domain:sea":-0.08918866785625967},"covariance":{"intercept":{"intercept":0.47020488915194536,"log_perplexity":-0.0010064365768379065,"unlisted_words":-0.0003033822076887401,"words":-0.000335378888271638,"commas":-0.0015772700623634852,"log_perplexity_per_word":-0.0013186273405757767,"unlisted_words_per_word":-0.001833192542843922,"commas_per_word":-0.0015772700623634848,"domain:sea":-0.03699769256576218},"log_perplexity":{"intercept":-0.0010064365768379067,"log_perplexity":0.03844891180625514,"unlisted_words":0.0014471427720342857,"words":0.0014286624919986968,"commas":-0.0013998171984387468,"log_perplexity_per_word":-0.0014776372480780695,"unlisted_words_per_word":-0.0007924892142876696,"commas_per_word":-0.0013998171984387468,"domain:sea":-0.002807482236395383},"unlisted_words":{"intercept":-0.00030338220768873897,"log_perplexity":0.0014471427720342857,"unlisted_words":0.03836226207967524,"words":-0.0016557793636487004,"commas":0.0011333676159037446,"log_perplexity_per_word":0.0013097295260007932,"unlisted_words_per_word":0.001039430211128954,"commas_per_word":0.0011333676159037444,"domain:sea":0.0022015214186749984},"words":{"intercept":-0.0003353788882716381,"log_perplexity":0.0014286624919986966,"unlisted_words":-0.0016557793636487001,"words":0.03831753111273299,"commas":0.001114869946846095,"log_perplexity_per_word":0.0012964502122004254,"unlisted_words_per_word":0.0011261196262715018,"commas_per_word":0.0011148699468460945,"domain:sea":0.0021632257506200036},"commas":{"intercept":-0.0015772700623634835,"log_perplexity":-0.001399817198438747,"unlisted_words":0.0011333676159037444,"words":0.0011148699468460945,"commas":0.03851646599952541,"log_perplexity_per_word":-0.00145670234619599,"unlisted_words_per_word":-0.0008721770129141126,"commas_per_word":-0.0014835340004745999,"domain:sea":-0.003008066337777365},"log_perplexity_per_word":{"intercept":-0.0013186273405757765,"log_perplexity":-0.0014776372480780698,"unlisted_words":0.0013097295260007925,"words":0.0012964502122004258,"commas":-0.0014567023461959903,"log_perplexity_per_word":0.038517551577835624,"unlisted_words_per_word":-0.0009177380722469517,"commas_per_word":-0.0014567023461959903,"domain:sea":-0.0029389341140330645},"unlisted_words_per_word":{"intercept":-0.0018331925428439217,"log_perplexity":-0.0007924892142876692,"unlisted_words":0.0010394302111289538,"words":0.0011261196262715015,"commas":-0.000872177012914112,"log_perplexity_per_word":-0.0009177380722469513,"unlisted_words_per_word":0.038284270157641666,"commas_per_word":-0.000872177012914112,"domain:sea":-0.0018264352403615227},"commas_per_word":{"intercept":-0.0015772700623634837,"log_perplexity":-0.001399817198438747,"unlisted_words":0.0011333676159037446,"words":0.0011148699468460943,"commas":-0.0014835340004745996,"log_perplexity_per_word":-0.00145670234619599,"unlisted_words_per_word":-0.0008721770129141124,"commas_per_word":0.0385164659995254,"domain:sea":-0.003008066337777365},"domain:sea":{"intercept":-0.03699769256576218,"log_perplexity":-0.002807482236395382,"unlisted_words":0.002201521418674999,"words":0.0021632257506200036,"commas":-0.0030080663377773645,"log_perplexity_per_word":-0.002938934114033065,"unlisted_words_per_word":-0.0018264352403615225,"commas_per_word":-0.0030080663377773645,"domain:sea":0.15173756556379364}},"residual_variance":0.4550162546205055}},"ability":{"regression":{"weights":{"intercept":0.0,"vocabulary":0.49204893217988965,"agreement":0.7,"completeness":0.3,"reference_score":0.7,"writing":0.3,"pasting":-2.5,"copying":-0.8,"overclaiming":-1.0878191107535349,"fluent":1.4},"covariance":{"intercept":{"intercept":0.00991210148265659,"vocabulary":0.0005821021403178162,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":-0.0011388750772922936,"fluent":-4.752898900254087e-31},"vocabulary":{"intercept":0.0005821021403178163,"vocabulary":0.11432261691017485,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.01638206196344609,"fluent":-2.7912069175169406e-32},"agreement":{"intercept":0.0,"vocabulary":0.0,"agreement":0.12249999999999997,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"completeness":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0625,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"reference_score":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.12249999999999997,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"writing":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0625,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"pasting":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.4899999999999999,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"copying":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.4899999999999999,"overclaiming":0.0,"fluent":0.0},"overclaiming":{"intercept":-0.0011388750772922938,"vocabulary":0.01638206196344609,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.4562388765165072,"fluent":5.460959123411416e-32},"fluent":{"intercept":-4.752898900254087e-31,"vocabulary":-2.7912069175169406e-32,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":5.460959123411415e-32,"fluent":0.4899999999999999}},"residual_variance":0.673184413174373},"best_reliability":{"agreement":0.0,"completeness":0.0,"reference_score":0.16666666666666666,"writing":0.16666666666666666},"texts_tell_style":true},"texts":{"usual":{"error":0.0,"non_words":0.014285714285714287,"rare_words":0.014285714285714287,"unknown_names":0.014285714285714287,"lower_case_start":0.07142857142857142,"all_capitals":0.0,"unfinished":0.07142857142857142,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.05,"too_long":0.03571428571428571,"agreement":0.0,"consensus":45.0,"completeness":0.0,"reference_score":58.963632097087334,"length_ratio":0.022857142857142857},"signals":{"seconds":[[41.0],[0.0]]},"regression":{"weights":{"error":-3.0,"non_words":-6.03541531282799,"rare_words":-3.0199211134657444,"unknown_names":-1.5088538282069972,"lower_case_start":-0.503984222693149,"all_capitals":-0.6,"unfinished":-0.503984222693149,"numbers":-0.8000000000000002,"addresses":-0.8000000000000002,"spacing":-0.25,"repeated":-0.5,"softened":-0.5,"too_short":-1.2151843153750008,"too_long":-0.310845939553572,"agreement":0.05,"consensus":0.015000000000000001,"completeness":0.3,"reference_score":0.04312489681124714,"signal:seconds":0.0},"covariance":{"error":{"error":0.6400000000000001,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"non_words":{"error":0.0,"non_words":3.9984121135670754,"rare_words":-0.0008931861185199906,"unknown_names":-0.00039697160823110684,"lower_case_start":-0.00017863722370399813,"all_capitals":0.0,"unfinished":-0.00017863722370399816,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.000680806308116348,"too_long":-0.00048629022008310594,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.00014010835581117618,"signal:seconds":0.0},"rare_words":{"error":0.0,"non_words":-0.0008931861185199905,"rare_words":2.2494975828083326,"unknown_names":-0.0002232965296299976,"lower_case_start":-0.00010048343833349897,"all_capitals":0.0,"unfinished":-0.00010048343833349898,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.0003829535483154459,"too_long":-0.00027353824879674713,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":7.881095014378659e-05,"signal:seconds":0.0},"unknown_names":{"error":0.0,"non_words":-0.00039697160823110684,"rare_words":-0.00022329652962999763,"unknown_names":0.9999007570979421,"lower_case_start":-4.465930592599954e-05,"all_capitals":0.0,"unfinished":-4.465930592599954e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.000170201577029087,"too_long":-0.00012157255502077647,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":3.5027088952794046e-05,"signal:seconds":0.0},"lower_case_start":{"error":0.0,"non_words":-0.00017863722370399816,"rare_words":-0.00010048343833349894,"unknown_names":-4.465930592599953e-05,"lower_case_start":0.08997990331233331,"all_capitals":0.0,"unfinished":-2.009668766669979e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-7.659070966308915e-05,"too_long":-5.470764975934941e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":1.576219002875732e-05,"signal:seconds":0.0},"all_capitals":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.16000000000000003,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"unfinished":{"error":0.0,"non_words":-0.00017863722370399816,"rare_words":-0.00010048343833349895,"unknown_names":-4.465930592599954e-05,"lower_case_start":-2.0096687666699787e-05,"all_capitals":0.0,"unfinished":0.08997990331233333,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-7.659070966308917e-05,"too_long":-5.4707649759349416e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":1.5762190028757323e-05,"signal:seconds":0.0},"numbers":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.16000000000000003,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"addresses":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.16000000000000003,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"spacing":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0625,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"repeated":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.25,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"softened":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.4899999999999999,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"too_short":{"error":0.0,"non_words":-0.0006808063081163479,"rare_words":-0.00038295354831544584,"unknown_names":-0.000170201577029087,"lower_case_start":-7.659070966308915e-05,"all_capitals":0.0,"unfinished":-7.659070966308917e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.489708104295395,"too_long":-0.00020849693186063156,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":6.0071457554041776e-05,"signal:seconds":0.0},"too_long":{"error":0.0,"non_words":-0.000486290220083106,"rare_words":-0.00027353824879674713,"unknown_names":-0.00012157255502077647,"lower_case_start":-5.470764975934941e-05,"all_capitals":0.0,"unfinished":-5.4707649759349416e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.00020849693186063156,"too_long":0.4898510736200995,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":4.29081839671727e-05,"signal:seconds":0.0},"agreement":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0004,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"consensus":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0001,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"completeness":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.16000000000000003,"reference_score":0.0,"signal:seconds":0.0},"reference_score":{"error":0.0,"non_words":0.00014010835581117616,"rare_words":7.881095014378659e-05,"unknown_names":3.502708895279404e-05,"lower_case_start":1.576219002875732e-05,"all_capitals":0.0,"unfinished":1.5762190028757323e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":6.0071457554041776e-05,"too_long":4.290818396717271e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.00021263743365956106,"signal:seconds":0.0},"signal:seconds":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.25}},"residual_variance":0.0},"variance":1.1045394811041194},"score_edges":{"rejected":[-1000.0,-2.151466126488787,-1.3450903916718553,-0.8088388835049585,-0.033016139418618556,0.0],"accepted":[0.0,0.06682982718945155,0.13214451943852265,0.25868017255927994,0.5553829018874268,1000.0]},"usual_grader":{"mark_at_bar":61.93154048087646,"mark_slope":7.377427028196459,"mark_sd":15.660309012211888},"strength_variance":0.08893882906298879,"unknown_word_cost":0.12002447503403246,"interval_widening":1.1}','2026-12-29 20:27:45.862004');
CREATE TABLE order_sentences (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	order_pk INTEGER NOT NULL, 
	sentence_pk INTEGER NOT NULL, 
	held BOOLEAN NOT NULL, 
	random BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	attention TEXT, 
	judged TEXT, 
	score DOUBLE, 
	translator_pk INTEGER, correction TEXT, awaited_pk INTEGER, verdicts_wanted INTEGER DEFAULT '0' NOT NULL, word_count INTEGER DEFAULT '0' NOT NULL, run INTEGER, obsolete BOOLEAN DEFAULT 0 NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT ck_order_sentences_attention_has_a_cause CHECK ((state = 'attention') = (attention IS NOT NULL)), 
	CONSTRAINT ck_order_sentences_attention CHECK (attention IN ('attempt_limit', 'nobody_left', 'in_another_order')), 
	CONSTRAINT ck_order_sentences_judged CHECK (judged IN ('accepted', 'ungraded', 'pending', 'rejected')), 
	CONSTRAINT ck_order_sentences_state CHECK (state IN ('open', 'leased', 'grading', 'accepted', 'attention', 'cancelled')), 
	CONSTRAINT fk_order_sentences_orders FOREIGN KEY(project_pk, order_pk) REFERENCES orders (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_order_sentences_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_order_sentences_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE SET NULL, 
	CONSTRAINT uq_order_sentences_sentence_pk_order_pk UNIQUE (sentence_pk, order_pk)
);
INSERT INTO "order_sentences" VALUES(1,1,1,9,1,0,'accepted',NULL,'accepted',5.0,1,NULL,NULL,0,3,NULL,0,3);
INSERT INTO "order_sentences" VALUES(2,1,1,10,1,0,'accepted',NULL,'accepted',5.0,2,NULL,NULL,0,3,NULL,0,6);
INSERT INTO "order_sentences" VALUES(3,1,1,11,1,0,'accepted',NULL,'accepted',5.0,3,NULL,NULL,0,3,NULL,0,9);
INSERT INTO "order_sentences" VALUES(4,1,1,12,1,0,'accepted',NULL,'accepted',5.0,4,NULL,NULL,0,3,NULL,0,12);
INSERT INTO "order_sentences" VALUES(5,1,1,13,1,0,'open',NULL,NULL,NULL,NULL,NULL,NULL,0,3,NULL,0,0);
INSERT INTO "order_sentences" VALUES(6,1,1,14,1,0,'open',NULL,NULL,NULL,NULL,NULL,NULL,0,3,NULL,0,0);
INSERT INTO "order_sentences" VALUES(7,1,1,15,1,0,'open',NULL,NULL,NULL,NULL,NULL,NULL,0,3,NULL,0,0);
INSERT INTO "order_sentences" VALUES(8,1,1,16,1,0,'open',NULL,NULL,NULL,NULL,NULL,NULL,0,3,NULL,0,0);
INSERT INTO "order_sentences" VALUES(9,2,2,22,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,3,0,0,3);
INSERT INTO "order_sentences" VALUES(10,2,2,23,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,2,0,0,1);
INSERT INTO "order_sentences" VALUES(11,2,2,24,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,4,1,0,3);
INSERT INTO "order_sentences" VALUES(12,2,2,25,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,3,1,0,1);
INSERT INTO "order_sentences" VALUES(13,2,2,26,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,6,2,0,3);
INSERT INTO "order_sentences" VALUES(14,2,2,27,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,1,2,0,1);
INSERT INTO "order_sentences" VALUES(15,2,2,28,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,5,3,0,3);
INSERT INTO "order_sentences" VALUES(16,2,2,29,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,4,3,0,3);
INSERT INTO "order_sentences" VALUES(17,2,2,30,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,2,4,0,1);
INSERT INTO "order_sentences" VALUES(18,2,2,31,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,1,5,0,3);
INSERT INTO "order_sentences" VALUES(19,2,2,32,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,7,5,0,3);
INSERT INTO "order_sentences" VALUES(20,2,2,33,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,5,6,0,3);
INSERT INTO "order_sentences" VALUES(21,2,2,34,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,3,6,0,1);
INSERT INTO "order_sentences" VALUES(22,2,2,35,1,0,'accepted',NULL,'accepted',NULL,5,NULL,NULL,0,2,7,0,3);
INSERT INTO "order_sentences" VALUES(23,2,2,36,1,0,'leased',NULL,NULL,NULL,NULL,NULL,NULL,0,2,7,0,1);
CREATE TABLE orders (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	budget INTEGER, 
	spent INTEGER NOT NULL, 
	reserved INTEGER NOT NULL, 
	max_attempts INTEGER NOT NULL, 
	lease_seconds INTEGER NOT NULL, 
	min_probability DOUBLE NOT NULL, 
	accept_above DOUBLE, 
	trial_share DOUBLE NOT NULL, 
	random_share DOUBLE NOT NULL, 
	leases_made INTEGER NOT NULL, 
	trials_made INTEGER NOT NULL, 
	edition TEXT NOT NULL, 
	ended_at DATETIME, 
	finished_while_paused BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, refuse_errors BOOLEAN DEFAULT 0 NOT NULL, exclude_flags JSON DEFAULT '[]' NOT NULL, spot_check_share DOUBLE DEFAULT '0' NOT NULL, without_graders BOOLEAN DEFAULT 0 NOT NULL, spot_checks_owed DOUBLE DEFAULT '0' NOT NULL, min_verdicts INTEGER DEFAULT '1' NOT NULL, weigh_by_reliability BOOLEAN DEFAULT 0 NOT NULL, on_tie TEXT DEFAULT 'ask_another' NOT NULL, instructions TEXT, max_skips INTEGER, run_length INTEGER DEFAULT '1' NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT ck_orders_ended_at CHECK ((status IN ('open', 'paused')) = (ended_at IS NULL)), 
	CONSTRAINT ck_orders_status CHECK (status IN ('open', 'paused', 'finished', 'cancelled')), 
	CONSTRAINT ck_orders_nothing_left_reserved CHECK (ended_at IS NULL OR reserved = 0), 
	CONSTRAINT ck_orders_limits CHECK (max_attempts > 0 AND lease_seconds > 0), 
	CONSTRAINT ck_orders_budget CHECK (spent + reserved <= budget), 
	CONSTRAINT ck_orders_money CHECK (spent >= 0 AND reserved >= 0), 
	CONSTRAINT fk_orders_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_orders_project_pk_id UNIQUE (project_pk, id), 
	CONSTRAINT uq_orders_project_pk_pk UNIQUE (project_pk, pk)
);
INSERT INTO "orders" VALUES(1,1,'o','open',400,40,0,3,3600,0.0,NULL,0.05,0.0,4,0,'0bf189154d104b039f18ee1e9fd62ff2',NULL,0,'2026-12-29 20:27:37.543144','2026-12-29 20:27:44.446004',0,'[]',0.0,0,0.0,1,0,'ask_another',NULL,NULL,1,12);
INSERT INTO "orders" VALUES(2,2,'o1','open',NULL,90,60,3,3600,0.0,NULL,0.05,0.0,15,0,'7c8f7c490e1b4895bc24da2144e2397a',NULL,0,'2026-12-29 20:27:46.263650','2026-12-29 20:27:46.484273',0,'[]',0.0,0,0.0,1,0,'ask_another',NULL,NULL,2,3);
CREATE TABLE payment_lines (
	pk INTEGER NOT NULL, 
	project_pk INTEGER NOT NULL, 
	payment_pk INTEGER NOT NULL, 
	translator_pk INTEGER, 
	grader TEXT, 
	order_pk INTEGER, 
	amount INTEGER NOT NULL, 
	CONSTRAINT pk_payment_lines PRIMARY KEY (pk), 
	CONSTRAINT fk_payment_lines_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_payment_lines_payments FOREIGN KEY(payment_pk) REFERENCES payments (pk) ON DELETE CASCADE, 
	CONSTRAINT fk_payment_lines_translators FOREIGN KEY(translator_pk) REFERENCES translators (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_payment_lines_orders FOREIGN KEY(order_pk) REFERENCES orders (pk) ON DELETE SET NULL, 
	CONSTRAINT fk_payment_lines_graders FOREIGN KEY(project_pk, grader) REFERENCES graders (project_pk, id) ON DELETE CASCADE ON UPDATE CASCADE, 
	CONSTRAINT ck_payment_lines_amount CHECK (amount > 0)
);
INSERT INTO "payment_lines" VALUES(1,1,1,1,NULL,1,4);
INSERT INTO "payment_lines" VALUES(2,1,1,NULL,'reviewer',1,1);
INSERT INTO "payment_lines" VALUES(3,1,2,2,NULL,1,4);
INSERT INTO "payment_lines" VALUES(4,1,2,NULL,'reviewer',1,1);
INSERT INTO "payment_lines" VALUES(5,1,3,3,NULL,1,4);
INSERT INTO "payment_lines" VALUES(6,1,3,NULL,'reviewer',1,1);
INSERT INTO "payment_lines" VALUES(7,1,4,4,NULL,1,4);
INSERT INTO "payment_lines" VALUES(8,1,4,NULL,'reviewer',1,1);
CREATE TABLE payments (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	order_id TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_payments_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_payments_project_pk_id UNIQUE (project_pk, id)
);
INSERT INTO "payments" VALUES(1,1,'to-t000',NULL,'2026-12-29 20:27:43.792881');
INSERT INTO "payments" VALUES(2,1,'to-t001',NULL,'2026-12-29 20:27:44.030969');
INSERT INTO "payments" VALUES(3,1,'to-t002',NULL,'2026-12-29 20:27:44.255774');
INSERT INTO "payments" VALUES(4,1,'to-t003',NULL,'2026-12-29 20:27:44.476288');
CREATE TABLE projects (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	source_language TEXT NOT NULL, 
	target_language TEXT NOT NULL, 
	model TEXT NOT NULL, 
	accept_at INTEGER NOT NULL, 
	vocabulary_precision DOUBLE, 
	translation_precision DOUBLE, 
	pinned_version INTEGER, 
	latest_version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, checks JSON DEFAULT '{}' NOT NULL, post_editing BOOLEAN DEFAULT 0 NOT NULL, attention_share DOUBLE DEFAULT '0' NOT NULL, currency TEXT, instructions TEXT, min_words_to_tap INTEGER DEFAULT '1' NOT NULL, max_sentences_to_tap INTEGER, glossary_revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT ck_projects_accept_at CHECK (accept_at BETWEEN 1 AND 5), 
	CONSTRAINT ck_projects_precisions CHECK (vocabulary_precision > 0 AND translation_precision > 0), 
	CONSTRAINT uq_projects_id UNIQUE (id)
);
INSERT INTO "projects" VALUES(1,'recorded','en','de','auto',5,NULL,NULL,NULL,2,14,'2026-12-29 20:27:36.619230','2026-12-29 20:27:45.867753','{}',0,0.0,NULL,NULL,1,NULL,1);
INSERT INTO "projects" VALUES(2,'under-way','en','de','auto',5,NULL,NULL,NULL,0,3,'2026-12-29 20:27:45.953003','2026-12-29 20:27:46.590356','{}',0,0.0,NULL,NULL,1,NULL,0);
CREATE TABLE resources (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	language_model BLOB, 
	retired BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT ck_resources_kind CHECK (kind IN ('frequency', 'graded', 'corpus')), 
	CONSTRAINT fk_resources_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE
);
INSERT INTO "resources" VALUES(1,1,'graded','levels',2,'{"the": 1.0, "bailiff": 6.0}',NULL,0,'2026-12-29 20:27:37.474614');
INSERT INTO "resources" VALUES(2,1,'corpus','corpus',2,'the ferry leaves the harbour
the harbour is quiet',X'504B03042D000000080000002100636521E8FFFFFFFFFFFFFFFF090014006172725F302E6E707901001000A10000000000000066000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A05E536AA8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91AC6C63A9A3A0AB50AE403AE928C54AEB4D4A2A24AAE9CD4C4B2D462AE8CC4A2A4FCD222AECC62AEC2D2CCD41200504B03042D00000008000000210011AA7A79FFFFFFFFFFFFFFFF090014006172725F312E6E707901001000880000000000000046000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A9A3A0AB50A14012E4E06080000504B03042D00000008000000210090F057BAFFFFFFFFFFFFFFFF090014006172725F322E6E707901001000B80000000000000056000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91AE63A9A3A0AB50A14002E06286086D22C509A154AB341697628CD01A501504B03042D00000008000000210065C4558CFFFFFFFFFFFFFFFF090014006172725F332E6E707901001000B80000000000000050000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91AE63A9A3A0AB50A14002E4606086086D28C6834130E7100504B03042D000000080000002100B928E4B1FFFFFFFFFFFFFFFF090014006172725F342E6E707901001000B8000000000000004F000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91AE63A9A3A0AB50A14002E4606086082D28C68342E7100504B03042D000000080000002100AC5E241FFFFFFFFFFFFFFFFF090014006172725F352E6E707901001000C8000000000000005D000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A963A9A3A0AB50A14002E660608E085D2FC505A1C4ACB41695528AD0DA54DA1B439940600504B03042D0000000800000021003EB840A0FFFFFFFFFFFFFFFF090014006172725F362E6E707901001000C8000000000000004E000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A963A9A3A0AB50A14002E46060880D14C687C626900504B03042D0000000800000021006AD348B5FFFFFFFFFFFFFFFF090014006172725F372E6E707901001000C00000000000000059000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A163A9A3A0AB50A14002E06286086D2F2505A114A6B426903286D0BA5DDA13400504B03042D0000000800000021006FB795C3FFFFFFFFFFFFFFFF090014006172725F382E6E707901001000C0000000000000004E000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A163A9A3A0AB50A14002E26060880D18C38F8B86800504B03042D00000008000000210091C7BB89FFFFFFFFFFFFFFFF090014006172725F392E6E707901001000C0000000000000004E000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A163A9A3A0AB50A14002E4606086082D2B8F8B86800504B03042D0000000800000021001E9673A3FFFFFFFFFFFFFFFF0A0014006172725F31302E6E707901001000D00000000000000060000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A86063A9A3A0AB50AE4032E660608E085D2FC505A1C4ACB40692528AD0EA58DA1B41D947680D200504B03042D0000000800000021009B26A35AFFFFFFFFFFFFFFFF0A0014006172725F31312E6E707901001000D0000000000000004C000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9369A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A86063A9A3A0AB50AE4032E26060860A4120D00504B01022D032D000000080000002100636521E866000000A10000000900000000000000000000008001000000006172725F302E6E7079504B01022D032D00000008000000210011AA7A7946000000880000000900000000000000000000008001A10000006172725F312E6E7079504B01022D032D00000008000000210090F057BA56000000B80000000900000000000000000000008001220100006172725F322E6E7079504B01022D032D00000008000000210065C4558C50000000B80000000900000000000000000000008001B30100006172725F332E6E7079504B01022D032D000000080000002100B928E4B14F000000B800000009000000000000000000000080013E0200006172725F342E6E7079504B01022D032D000000080000002100AC5E241F5D000000C80000000900000000000000000000008001C80200006172725F352E6E7079504B01022D032D0000000800000021003EB840A04E000000C80000000900000000000000000000008001600300006172725F362E6E7079504B01022D032D0000000800000021006AD348B559000000C00000000900000000000000000000008001E90300006172725F372E6E7079504B01022D032D0000000800000021006FB795C34E000000C000000009000000000000000000000080017D0400006172725F382E6E7079504B01022D032D00000008000000210091C7BB894E000000C00000000900000000000000000000008001060500006172725F392E6E7079504B01022D032D0000000800000021001E9673A360000000D00000000A000000000000000000000080018F0500006172725F31302E6E7079504B01022D032D0000000800000021009B26A35A4C000000D00000000A000000000000000000000080012B0600006172725F31312E6E7079504B0506000000000C000C0096020000B30600000000',0,'2026-12-29 20:27:37.511930');
CREATE TABLE sentences (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	"references" JSON NOT NULL, 
	domain TEXT, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, context TEXT, note TEXT, constraints JSON, suggestion JSON, dropped BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT ck_sentences_text CHECK (text <> ''), 
	CONSTRAINT fk_sentences_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_sentences_project_pk_id UNIQUE (project_pk, id), 
	CONSTRAINT uq_sentences_project_pk_pk UNIQUE (project_pk, pk)
);
INSERT INTO "sentences" VALUES(1,1,'s0','area son winter starting soft my selective both ace playoffs product play full fix name.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(2,1,'s1','was from the you pronounce time took talking also for ugh but come that second running part done sense out one is potomac your a.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(3,1,'s2','lengthy characters care and long called cheese sir source have put times investigation stronger be referenced be india shroud texans up spoils lean yard to were october are veteran.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(4,1,'s3','non square am quoting how it gravy just of the winter process in is should his was indigenous normal listing exceptions shoe pictures old to.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(5,1,'s4','and where and crushing in monmouth total when clauses ended.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(6,1,'s5','to stage mar the without them flight inclination humans league war.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(7,1,'s6','gcc the fell thai may anything eternal girls with seldom the for ones conversation betrayal cousin find boobs sq dim always water the patient want not turn make.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(8,1,'s7','not floor at have is manufacturing number feels robinson.','[]',NULL,'2026-12-29 20:27:37.278743','2026-12-29 20:27:37.278743',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(9,1,'new0','Die Fähre, new0 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(10,1,'new1','Die Fähre, new1 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(11,1,'new2','Die Fähre, new2 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(12,1,'new3','Die Fähre, new3 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(13,1,'new4','Die Fähre, new4 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(14,1,'new5','Die Fähre, new5 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(15,1,'new6','Die Fähre, new6 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(16,1,'new7','Die Fähre, new7 😀','["The ferry"]','sea','2026-12-29 20:27:37.429394','2026-12-29 20:27:37.429394',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(17,1,'d-d891868fcb9a0cd8b4c1','Ahoy.','[]',NULL,'2026-12-29 20:27:44.552538','2026-12-29 20:27:44.552538',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(18,1,'d-a30b4135bbb387fa2954','It is t000.','[]',NULL,'2026-12-29 20:27:44.552538','2026-12-29 20:27:44.552538',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(19,1,'d-dfa19577526e99eaf76e','It is t001.','[]',NULL,'2026-12-29 20:27:44.628270','2026-12-29 20:27:44.628270',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(20,1,'d-c8dc13e2ee3604a0fb12','It is t002.','[]',NULL,'2026-12-29 20:27:44.672600','2026-12-29 20:27:44.672600',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(21,1,'d-5170b4da6948f8804ba6','It is t003.','[]',NULL,'2026-12-29 20:27:44.716478','2026-12-29 20:27:44.716478',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(22,2,'d-5e3633ab48c4c8b1afae','Hello, %(name)s!','[]',NULL,'2026-12-29 20:27:46.003496','2026-12-29 20:27:46.003496',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(23,2,'d-db400d6aba69e7fa9b39','Welcome aboard.','[]',NULL,'2026-12-29 20:27:46.003496','2026-12-29 20:27:46.003496',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(24,2,'d-0553ade056165aa4b1b6','Board <1>now</1>.','[]',NULL,'2026-12-29 20:27:46.047921','2026-12-29 20:27:46.047921',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(25,2,'d-bdb6549a7273f2a30f0c','Mind the gap.','[]',NULL,'2026-12-29 20:27:46.047921','2026-12-29 20:27:46.047921',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(26,2,'d-a1648ee1aafd3ea1c74e','<i>Cast off</i>
the lines.','[]',NULL,'2026-12-29 20:27:46.091721','2026-12-29 20:27:46.091721',NULL,NULL,'{"seconds":1.0}',NULL,0);
INSERT INTO "sentences" VALUES(27,2,'d-681c4fe072d201dafe76','Aye.','[]',NULL,'2026-12-29 20:27:46.091721','2026-12-29 20:27:46.091721',NULL,NULL,'{"seconds":1.0}',NULL,0);
INSERT INTO "sentences" VALUES(28,2,'d-0a3f9ac78d0bc46a6965','Dr. Lee sails at noon.','[]',NULL,'2026-12-29 20:27:46.134214','2026-12-29 20:27:46.134214',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(29,2,'d-e9ed0882f9f6f79d8160','The tide is high.','[]',NULL,'2026-12-29 20:27:46.134214','2026-12-29 20:27:46.134214',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(30,2,'d-46485f8c950d05507d18','Nobody waits.','[]',NULL,'2026-12-29 20:27:46.134214','2026-12-29 20:27:46.134214',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(31,2,'d-1efa9b379af776b710d8','Fares','[]',NULL,'2026-12-29 20:27:46.177897','2026-12-29 20:27:46.177897',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(32,2,'d-0df9ba90dd720a34284f','See <1>the list</1> and <2/>.','[]',NULL,'2026-12-29 20:27:46.177897','2026-12-29 20:27:46.177897',NULL,'<1> = a link to fares.html
<2/> = code',NULL,NULL,0);
INSERT INTO "sentences" VALUES(33,2,'d-c13eb58dcc5db6d52fc0','It is <1>short</1>.','[]',NULL,'2026-12-29 20:27:46.177897','2026-12-29 20:27:46.177897',NULL,'<1> = bold',NULL,NULL,0);
INSERT INTO "sentences" VALUES(34,2,'d-f498836a7de0fae73523','Children go free.','[]',NULL,'2026-12-29 20:27:46.177897','2026-12-29 20:27:46.177897',NULL,NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(35,2,'d-2705a907d682bc345682','Deck {number}','[]',NULL,'2026-12-29 20:27:46.217848','2026-12-29 20:27:46.217848','deck.title',NULL,NULL,NULL,0);
INSERT INTO "sentences" VALUES(36,2,'d-bbf9074014faa1154ee7','Go up.','[]',NULL,'2026-12-29 20:27:46.217848','2026-12-29 20:27:46.217848','deck.hint',NULL,NULL,NULL,0);
CREATE TABLE terms (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	target TEXT NOT NULL, 
	note TEXT, 
	CONSTRAINT fk_terms_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE
);
INSERT INTO "terms" VALUES(1,1,'Fähre','ferry','Not a boat.');
CREATE TABLE translations (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sentence_pk INTEGER NOT NULL, 
	project_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, signals JSON DEFAULT '{}' NOT NULL, failed_checks TEXT, measures JSON, 
	CONSTRAINT ck_translations_text CHECK (text <> ''), 
	CONSTRAINT fk_translations_sentences FOREIGN KEY(project_pk, sentence_pk) REFERENCES sentences (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT fk_translations_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_translations_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk)
);
INSERT INTO "translations" VALUES(1,9,1,1,'The ferry of t000','2026-12-29 20:27:43.577502','2026-12-29 20:27:43.577502','{"seconds":41.0}','','{"length_ratio":0.08}');
INSERT INTO "translations" VALUES(2,10,1,2,'The ferry of t001','2026-12-29 20:27:43.930498','2026-12-29 20:27:43.930498','{"seconds":41.0}','','{"length_ratio":0.08}');
INSERT INTO "translations" VALUES(3,11,1,3,'The ferry of t002','2026-12-29 20:27:44.153938','2026-12-29 20:27:44.153938','{"seconds":41.0}','','{"length_ratio":0.08}');
INSERT INTO "translations" VALUES(4,12,1,4,'The ferry of t003','2026-12-29 20:27:44.378622','2026-12-29 20:27:44.378622','{"seconds":41.0}','','{"length_ratio":0.08}');
INSERT INTO "translations" VALUES(5,35,2,5,'Ü Deck {number}','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','','{"length_ratio":0.061}');
INSERT INTO "translations" VALUES(6,33,2,5,'Ü It is <1>short</1>.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','','{"length_ratio":0.047}');
INSERT INTO "translations" VALUES(7,24,2,5,'Ü Board <1>now</1>.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','','{"length_ratio":0.049}');
INSERT INTO "translations" VALUES(8,31,2,5,'Ü Fares','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','','{"length_ratio":0.057}');
INSERT INTO "translations" VALUES(9,32,2,5,'Ü See <1>the list</1> and <2/>.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','copy','{"length_ratio":0.039}');
INSERT INTO "translations" VALUES(10,26,2,5,'Ü <i>Cast off</i>
the lines.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','copy','{"length_ratio":0.036}');
INSERT INTO "translations" VALUES(11,22,2,5,'Ü Hello, %(name)s!','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','','{"length_ratio":0.057}');
INSERT INTO "translations" VALUES(12,28,2,5,'Ü Dr. Lee sails at noon.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','copy','{"length_ratio":0.035}');
INSERT INTO "translations" VALUES(13,29,2,5,'Ü The tide is high.','2026-12-29 20:27:46.446219','2026-12-29 20:27:46.446219','{}','copy','{"length_ratio":0.039}');
CREATE TABLE translators (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	price INTEGER NOT NULL, 
	capacity INTEGER, 
	active BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	evidence_revision INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, cleared_flags JSON DEFAULT '[]' NOT NULL, price_per_word INTEGER DEFAULT '0' NOT NULL, revision_without_taps INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT ck_translators_capacity CHECK (capacity >= 0), 
	CONSTRAINT ck_translators_price CHECK (price >= 0), 
	CONSTRAINT fk_translators_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_translators_project_pk_id UNIQUE (project_pk, id), 
	CONSTRAINT uq_translators_project_pk_pk UNIQUE (project_pk, pk)
);
INSERT INTO "translators" VALUES(1,1,'t000',10,3,1,6,6,'2026-12-29 20:27:37.237896','2026-12-29 20:27:37.402145','[]',0,6);
INSERT INTO "translators" VALUES(2,1,'t001',10,3,1,8,8,'2026-12-29 20:27:37.237896','2026-12-29 20:27:37.402145','[]',0,8);
INSERT INTO "translators" VALUES(3,1,'t002',10,3,1,10,10,'2026-12-29 20:27:37.237896','2026-12-29 20:27:37.402145','[]',0,10);
INSERT INTO "translators" VALUES(4,1,'t003',10,3,1,12,12,'2026-12-29 20:27:37.237896','2026-12-29 20:27:37.402145','[]',0,12);
INSERT INTO "translators" VALUES(5,2,'ann',10,NULL,1,3,3,'2026-12-29 20:27:45.965846','2026-12-29 20:27:45.965846','[]',0,3);
INSERT INTO "translators" VALUES(6,2,'bob',10,NULL,1,1,0,'2026-12-29 20:27:45.965846','2026-12-29 20:27:45.965846','[]',0,0);
CREATE TABLE webhooks (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	events JSON, 
	active BOOLEAN NOT NULL, 
	busy_until DATETIME NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, old_secrets JSON, gone_at DATETIME, is_paused BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_webhooks_projects FOREIGN KEY(project_pk) REFERENCES projects (pk) ON DELETE CASCADE, 
	CONSTRAINT uq_webhooks_id UNIQUE (id)
);
INSERT INTO "webhooks" VALUES(1,1,'32710dc4b3e2444593eeeecc30a8f92e','https://platform.example/hook','whsec_AceE+n/v3c+7fRnS+XzTtTZkfjV3IA8fnjyEo2mRpkA=',NULL,0,'2026-12-29 20:27:44.750737','2026-12-29 20:27:44.750746','2026-12-29 20:27:44.750748',NULL,NULL,0);
CREATE TABLE word_tests (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_pk INTEGER NOT NULL, 
	translator_pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	words JSON NOT NULL, 
	made_up JSON NOT NULL, 
	unknown JSON, 
	created_at DATETIME NOT NULL, 
	answered_at DATETIME, 
	CONSTRAINT ck_word_tests_answer CHECK (("unknown" IS NULL) = (answered_at IS NULL)), 
	CONSTRAINT fk_word_tests_translators FOREIGN KEY(project_pk, translator_pk) REFERENCES translators (project_pk, pk) ON DELETE CASCADE, 
	CONSTRAINT uq_word_tests_id UNIQUE (id)
);
INSERT INTO "word_tests" VALUES(1,1,1,'e0a21fd7c2aa4fd4b21f0ab80a5b795c','["preference","pluate","transplant","incter","convince","imitation","residence","autorcycle","rairie","decrease","machine","internship","wrench","concourse","assessment","acrouchy","postcode","synomic","injugal","pragnify","sullen","honest","adjective","specific","epithet","advance","supplant","incident","facilitate","hemorrhage","impostor","scrutiny","adjustment","purmur","italics","eastward","errupt","portrayal","unusual","township"]','["acrouchy","errupt","rairie","autorcycle","synomic","incter","injugal","pragnify","purmur","pluate"]','["preference","pluate","transplant","incter","convince","imitation","residence","autorcycle","rairie","decrease","machine","internship","wrench","concourse","assessment"]','2026-12-29 20:27:41.396991','2026-12-29 20:27:41.414652');
INSERT INTO "word_tests" VALUES(2,1,2,'62dab7d92c3c461482bcfb644fd0b493','["hemorrhage","immature","rhinerator","weevil","structure","rental","violate","strange","combination","tidbit","elitute","artist","incomitant","geollar","registry","scientist","biscuit","farmland","suspect","discrete","deflect","regret","metchbook","temnity","infrackage","arrhythmia","calculate","seaport","gesture","creepy","abalism","inquiry","vertebral","except","celebration","deviation","intangible","dessful","fonvoy","stifle"]','["abalism","elitute","fonvoy","geollar","incomitant","infrackage","metchbook","dessful","temnity","rhinerator"]','["hemorrhage","immature","rhinerator","weevil","structure","rental","violate","strange","combination","tidbit","elitute","artist","incomitant","geollar","registry"]','2026-12-29 20:27:43.845118','2026-12-29 20:27:43.856392');
INSERT INTO "word_tests" VALUES(3,1,3,'5cf623b71d1443de8d0f7e7acf4e1d6c','["insition","compliment","hanger","gynecology","unsteady","monvey","stuous","harmony","avalnut","statement","vineyard","planar","preacher","resist","citation","offshoot","airline","subsidize","homescious","greenhouse","prectic","aerobic","steroid","facility","revenue","layover","contrast","steritty","corner","effective","output","sympathizer","fosque","gathering","neutron","principle","uncover","sarcasm","futput","awkworm"]','["avalnut","fosque","prectic","insition","stuous","homescious","awkworm","monvey","steritty","futput"]','["insition","compliment","hanger","gynecology","unsteady","monvey","stuous","harmony","avalnut","statement","vineyard","planar","preacher","resist","citation"]','2026-12-29 20:27:44.073182','2026-12-29 20:27:44.085264');
INSERT INTO "word_tests" VALUES(4,1,4,'f59fc693605a4f218a555fb24ff0c492','["criminology","notation","hophet","framework","huncipal","constituent","designation","gastric","topolidate","dermal","spontract","aerobic","blomite","commentator","mature","cigarette","undenitals","synthesize","hismay","victory","methoderate","logistics","intense","fluorine","novice","egalitarian","terrible","cottage","marquess","weapon","credit","suickup","adviser","posque","glycerin","railway","beside","strategist","warden","benefit"]','["blomite","topolidate","undenitals","posque","hophet","huncipal","suickup","spontract","methoderate","hismay"]','["criminology","notation","hophet","framework","huncipal","constituent","designation","gastric","topolidate","dermal","spontract","aerobic","blomite","commentator","mature"]','2026-12-29 20:27:44.291570','2026-12-29 20:27:44.303387');
INSERT INTO "word_tests" VALUES(5,2,5,'5b7b201e10ec41eda3267313dedfc04d','["prevent","rumble","platoon","volition","breast","unconscious","attainment","cemony","concert","magnet","briefcase","demand","redient","package","scurry","hunchback","scientist","committee","applicant","flutrid","lauggle","weauty","vessel","teenager","hypothesis","anorexic","schedule","vulgar","ribbon","viglet","indemnity","transverse","regulation","ostensibly","dissection","compathize","modest","dolprit","checisive","usenger"]','["viglet","weauty","compathize","cemony","redient","usenger","lauggle","dolprit","checisive","flutrid"]','[]','2026-12-29 20:27:46.575507','2026-12-29 20:27:46.589548');
CREATE TABLE workers (
	pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	alive_until DATETIME NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (pk), 
	CONSTRAINT uq_workers_id UNIQUE (id)
);
CREATE INDEX ix_idempotent_replies_created_at ON idempotent_replies (created_at);
CREATE INDEX ix_api_keys_project_pk ON api_keys (project_pk);
CREATE INDEX ix_jobs_project_pk_pk ON jobs (project_pk, pk);
CREATE INDEX ix_jobs_status_project_pk_kind ON jobs (status, project_pk, kind);
CREATE UNIQUE INDEX uq_jobs_running ON jobs (project_pk, kind) WHERE status = 'running';
CREATE INDEX ix_resources_project_pk_pk ON resources (project_pk, pk);
CREATE UNIQUE INDEX uq_resources_in_use ON resources (project_pk, kind, name) WHERE NOT retired;
CREATE INDEX ix_sentences_project_pk_domain_pk ON sentences (project_pk, domain, pk);
CREATE INDEX ix_translators_project_pk_revision ON translators (project_pk, revision);
CREATE INDEX ix_clicks_project_pk_pk ON clicks (project_pk, pk);
CREATE INDEX ix_clicks_sentence_pk ON clicks (sentence_pk);
CREATE INDEX ix_fitted_abilities_translator_pk ON fitted_abilities (translator_pk);
CREATE INDEX ix_translations_project_pk_pk ON translations (project_pk, pk);
CREATE INDEX ix_translations_sentence_pk ON translations (sentence_pk);
CREATE INDEX ix_word_tests_project_pk_pk ON word_tests (project_pk, pk);
CREATE INDEX ix_word_tests_translator_pk ON word_tests (translator_pk);
CREATE INDEX ix_webhooks_project_pk_pk ON webhooks (project_pk, pk);
CREATE INDEX ix_assignments_leases ON assignments (expires_at) WHERE status = 'leased';
CREATE INDEX ix_assignments_order_pk_pk ON assignments (order_pk, pk);
CREATE INDEX ix_assignments_project_pk_judged_pk ON assignments (project_pk, judged, pk);
CREATE INDEX ix_assignments_project_pk_pk ON assignments (project_pk, pk);
CREATE INDEX ix_assignments_project_pk_status_expires_at ON assignments (project_pk, status, expires_at);
CREATE INDEX ix_assignments_sentence_pk ON assignments (sentence_pk);
CREATE INDEX ix_assignments_translator_pk_status ON assignments (translator_pk, status);
CREATE UNIQUE INDEX uq_assignments_leased_once ON assignments (sentence_pk) WHERE status = 'leased';
CREATE UNIQUE INDEX uq_assignments_paid_once ON assignments (translator_pk, sentence_pk) WHERE status IN ('leased', 'submitted');
CREATE INDEX ix_events_created_at ON events (created_at);
CREATE INDEX ix_events_project_pk_pk ON events (project_pk, pk);
CREATE INDEX ix_events_project_pk_type_pk ON events (project_pk, type, pk);
CREATE INDEX ix_events_translator_pk ON events (translator_pk);
CREATE INDEX ix_order_sentences_order_pk_pk ON order_sentences (order_pk, pk);
CREATE INDEX ix_order_sentences_order_pk_state_sentence_pk_random ON order_sentences (order_pk, state, sentence_pk, random);
CREATE INDEX ix_order_sentences_translator_pk ON order_sentences (translator_pk);
CREATE UNIQUE INDEX uq_order_sentences_held ON order_sentences (sentence_pk) WHERE held;
CREATE INDEX ix_deliveries_event_pk ON deliveries (event_pk);
CREATE INDEX ix_deliveries_webhook_pk_next_attempt_at_pk ON deliveries (webhook_pk, next_attempt_at, pk);
CREATE INDEX ix_deliveries_webhook_pk_pk ON deliveries (webhook_pk, pk);
CREATE INDEX ix_translations_unchecked ON translations (project_pk) WHERE failed_checks IS NULL;
CREATE INDEX ix_machine_translations_project_pk_pk ON machine_translations (project_pk, pk);
CREATE INDEX ix_graders_project_pk_pk ON graders (project_pk, pk);
CREATE INDEX ix_graders_translator_pk ON graders (translator_pk);
CREATE INDEX ix_grades_sentence_pk ON grades (sentence_pk);
CREATE INDEX ix_grades_project_pk_pk ON grades (project_pk, pk);
CREATE INDEX ix_grades_project_pk_grader_pk ON grades (project_pk, grader, pk);
CREATE INDEX ix_grading_tasks_project_pk_pk ON grading_tasks (project_pk, pk);
CREATE INDEX ix_grading_tasks_project_pk_grader_status ON grading_tasks (project_pk, grader, status);
CREATE INDEX ix_grading_tasks_translation_pk ON grading_tasks (translation_pk);
CREATE INDEX ix_grading_tasks_sentence_pk ON grading_tasks (sentence_pk);
CREATE INDEX ix_grading_tasks_order_pk ON grading_tasks (order_pk);
CREATE INDEX ix_grading_tasks_link_pk ON grading_tasks (link_pk);
CREATE UNIQUE INDEX uq_grading_tasks_leased_once ON grading_tasks (translation_pk, grader) WHERE status = 'leased' AND purpose <> 'attention_check';
CREATE INDEX ix_fitted_graders_grader_pk ON fitted_graders (grader_pk);
CREATE INDEX ix_order_sentences_awaited ON order_sentences (project_pk, pk) WHERE awaited_pk IS NOT NULL;
CREATE INDEX ix_terms_project_pk_pk ON terms (project_pk, pk);
CREATE INDEX ix_drafts_sentence_pk ON drafts (sentence_pk);
CREATE INDEX ix_drafts_project_pk_pk ON drafts (project_pk, pk);
CREATE INDEX ix_payments_project_pk_pk ON payments (project_pk, pk);
CREATE INDEX ix_payment_lines_payment_pk ON payment_lines (payment_pk);
CREATE INDEX ix_payment_lines_translator_pk ON payment_lines (translator_pk);
CREATE INDEX ix_payment_lines_order_pk ON payment_lines (order_pk);
CREATE INDEX ix_payment_lines_project_pk_grader ON payment_lines (project_pk, grader);
CREATE INDEX ix_invitations_project_pk_pk ON invitations (project_pk, pk);
CREATE INDEX ix_invitations_order_pk ON invitations (order_pk);
CREATE INDEX ix_links_order_pk ON links (order_pk);
CREATE INDEX ix_links_project_pk_pk ON links (project_pk, pk);
CREATE INDEX ix_links_translator_pk ON links (translator_pk);
CREATE INDEX ix_document_units_document_pk_pk ON document_units (document_pk, pk);
CREATE INDEX ix_document_units_sentence_pk_pk ON document_units (sentence_pk, pk);
CREATE INDEX ix_order_sentences_order_pk_revision ON order_sentences (order_pk, revision);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('projects',2);
INSERT INTO "sqlite_sequence" VALUES('api_keys',2);
INSERT INTO "sqlite_sequence" VALUES('documents',10);
INSERT INTO "sqlite_sequence" VALUES('jobs',3);
INSERT INTO "sqlite_sequence" VALUES('model_versions',2);
INSERT INTO "sqlite_sequence" VALUES('orders',2);
INSERT INTO "sqlite_sequence" VALUES('payments',4);
INSERT INTO "sqlite_sequence" VALUES('resources',2);
INSERT INTO "sqlite_sequence" VALUES('sentences',36);
INSERT INTO "sqlite_sequence" VALUES('terms',1);
INSERT INTO "sqlite_sequence" VALUES('translators',6);
INSERT INTO "sqlite_sequence" VALUES('webhooks',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',19);
INSERT INTO "sqlite_sequence" VALUES('clicks',12);
INSERT INTO "sqlite_sequence" VALUES('document_units',23);
INSERT INTO "sqlite_sequence" VALUES('events',47);
INSERT INTO "sqlite_sequence" VALUES('graders',3);
INSERT INTO "sqlite_sequence" VALUES('invitations',5);
INSERT INTO "sqlite_sequence" VALUES('machine_translations',8);
INSERT INTO "sqlite_sequence" VALUES('order_sentences',23);
INSERT INTO "sqlite_sequence" VALUES('translations',13);
INSERT INTO "sqlite_sequence" VALUES('word_tests',5);
INSERT INTO "sqlite_sequence" VALUES('grades',17);
INSERT INTO "sqlite_sequence" VALUES('links',5);
INSERT INTO "sqlite_sequence" VALUES('grading_tasks',4);
COMMIT;
