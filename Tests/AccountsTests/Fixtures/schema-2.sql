CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    currency TEXT NOT NULL,
    opening INTEGER NOT NULL,
    opened_on TEXT NOT NULL,
    closed INTEGER NOT NULL
) STRICT;
INSERT INTO "accounts" VALUES(1,'Checking','checking','USD',125000,'2026-12-26',0);
INSERT INTO "accounts" VALUES(2,'Savings','checking','USD',0,'2026-12-26',0);
CREATE TABLE bank_checks (account_id INTEGER PRIMARY KEY, checked_at INTEGER NOT NULL) STRICT;
CREATE TABLE bank_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL UNIQUE,
    organisation TEXT NOT NULL,
    remote_id TEXT NOT NULL,
    synced_through TEXT
, connection TEXT, resume_from TEXT, opening_day TEXT) STRICT;
CREATE TABLE bank_requests (made_at INTEGER NOT NULL) STRICT;
CREATE TABLE budgets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    category TEXT NOT NULL,
    currency TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
CREATE TABLE entry_matches (
    transaction_id INTEGER PRIMARY KEY,
    was_uncleared INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    date TEXT NOT NULL,
    amount INTEGER NOT NULL,
    payee TEXT NOT NULL,
    original_payee TEXT,
    category TEXT,
    note TEXT NOT NULL,
    status TEXT NOT NULL
) STRICT;
INSERT INTO "entry_matches" VALUES(1,1,1,'2026-03-05',-5000,'SHELL OIL','SHELL OIL',NULL,'','cleared');
CREATE TABLE imported_rows (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    transaction_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    bank_id TEXT NOT NULL,
    origin TEXT NOT NULL
) STRICT;
INSERT INTO "imported_rows" VALUES(1,1,2,20513,240000,5243326783575819192,'','csv');
INSERT INTO "imported_rows" VALUES(2,1,1,20517,-5000,8293840176836871439,'','csv');
CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO "migrations" VALUES('create-books');
INSERT INTO "migrations" VALUES('create-statements');
INSERT INTO "migrations" VALUES('create-undo-log');
INSERT INTO "migrations" VALUES('adopt-first-undo-log');
INSERT INTO "migrations" VALUES('create-statement-corrections');
INSERT INTO "migrations" VALUES('add-bank-link-progress');
INSERT INTO "migrations" VALUES('add-original-payees');
INSERT INTO "migrations" VALUES('create-entry-matches');
INSERT INTO "migrations" VALUES('create-statement-sources');
CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, category TEXT NOT NULL) STRICT;
CREATE TABLE splits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transaction_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
CREATE TABLE statement_answers (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    layout TEXT NOT NULL,
    topic TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (account_id, layout, topic)
) STRICT;
CREATE TABLE statement_corrections (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    corrected_id TEXT NOT NULL,
    action TEXT NOT NULL,
    bank_id TEXT NOT NULL,
    day INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL
) STRICT;
CREATE TABLE statement_sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL,
    layout TEXT NOT NULL,
    account_number TEXT,
    name_stem TEXT NOT NULL
) STRICT;
INSERT INTO "statement_sources" VALUES(1,1,'csv date|description|amount',NULL,'march csv');
CREATE TABLE totals (account_id INTEGER PRIMARY KEY, movement INTEGER, turnover REAL);
INSERT INTO "totals" VALUES(1,235000,245000.0);
INSERT INTO "totals" VALUES(2,0,0.0);
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL,
    date TEXT NOT NULL,
    amount INTEGER NOT NULL,
    payee TEXT NOT NULL,
    category TEXT,
    note TEXT NOT NULL,
    status TEXT NOT NULL,
    counterpart_id INTEGER
, original_payee TEXT) STRICT;
INSERT INTO "transactions" VALUES(1,1,'2026-03-02',-5000,'Plumber',NULL,'','cleared',NULL,'SHELL OIL');
INSERT INTO "transactions" VALUES(2,1,'2026-03-01',240000,'Acme',NULL,'','cleared',NULL,'ACME PAYROLL');
CREATE TABLE undo_log_ranges (
    step INTEGER,
    source TEXT,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    PRIMARY KEY (step, source)
) STRICT, WITHOUT ROWID;
INSERT INTO "undo_log_ranges" VALUES(1,'accounts',1,1);
INSERT INTO "undo_log_ranges" VALUES(2,'accounts',2,2);
INSERT INTO "undo_log_ranges" VALUES(3,'transactions',1,1);
INSERT INTO "undo_log_ranges" VALUES(4,'entry_matches',1,1);
INSERT INTO "undo_log_ranges" VALUES(4,'imported_rows',1,2);
INSERT INTO "undo_log_ranges" VALUES(4,'statement_sources',1,1);
INSERT INTO "undo_log_ranges" VALUES(4,'transactions',2,2);
CREATE TABLE undo_log_rows (
    step INTEGER,
    source TEXT,
    row_key ANY,
    old_row TEXT,
    new_row TEXT,
    PRIMARY KEY (step, source, row_key)
) STRICT, WITHOUT ROWID;
INSERT INTO "undo_log_rows" VALUES(4,'transactions',1,'{"id":1,"account_id":1,"date":"2026-03-02","amount":-5000,"payee":"Plumber","category":null,"note":"","status":"uncleared","counterpart_id":null,"original_payee":null}','{"id":1,"account_id":1,"date":"2026-03-02","amount":-5000,"payee":"Plumber","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"SHELL OIL"}');
INSERT INTO "undo_log_rows" VALUES(5,'transactions',2,'{"id":2,"account_id":1,"date":"2026-03-01","amount":240000,"payee":"ACME PAYROLL","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":""}','{"id":2,"account_id":1,"date":"2026-03-01","amount":240000,"payee":"Acme","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"ACME PAYROLL"}');
INSERT INTO "undo_log_rows" VALUES(7,'transactions',3,'{"id":3,"account_id":1,"date":"2026-03-06","amount":-200,"payee":"Bus","category":null,"note":"","status":"uncleared","counterpart_id":null,"original_payee":null}',NULL);
CREATE TABLE undo_log_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    author INTEGER,
    is_undone INTEGER NOT NULL
) STRICT;
INSERT INTO "undo_log_steps" VALUES(1,'Opened Checking with 1,250.00 USD',3794857203751419050,0);
INSERT INTO "undo_log_steps" VALUES(2,'Opened Savings with 0.00 USD',3468952382947352099,0);
INSERT INTO "undo_log_steps" VALUES(3,'Added #1 Plumber, -50.00 USD, in Checking',6100194295509584569,0);
INSERT INTO "undo_log_steps" VALUES(4,'Imported a statement into Checking (1 new)',2218742518593541898,0);
INSERT INTO "undo_log_steps" VALUES(5,'Edited #2 Acme, 2,400.00 USD, in Checking',4607439237387213032,0);
INSERT INTO "undo_log_steps" VALUES(7,'Added #3 Bus, -2.00 USD, in Checking',4957338590927681095,1);
CREATE INDEX transactions_by_date ON transactions (account_id, date);
CREATE INDEX splits_by_transaction ON splits (transaction_id);
CREATE TRIGGER account_added AFTER INSERT ON accounts BEGIN
    INSERT INTO totals VALUES (new.id, 0, 0) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER transaction_added AFTER INSERT ON transactions BEGIN
    UPDATE totals SET movement = movement + new.amount, turnover = turnover + abs(new.amount)
    WHERE account_id = new.account_id;
END;
CREATE TRIGGER transaction_removed AFTER DELETE ON transactions BEGIN
    UPDATE totals SET movement = movement - old.amount, turnover = turnover - abs(old.amount)
    WHERE account_id = old.account_id;
END;
CREATE TRIGGER transaction_changed AFTER UPDATE OF account_id, amount ON transactions BEGIN
    UPDATE totals SET movement = movement - old.amount, turnover = turnover - abs(old.amount)
    WHERE account_id = old.account_id;
    UPDATE totals SET movement = movement + new.amount, turnover = turnover + abs(new.amount)
    WHERE account_id = new.account_id;
END;
CREATE INDEX undo_log_steps_by_side ON undo_log_steps (is_undone);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('undo_log_steps',7);
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
INSERT INTO "sqlite_sequence" VALUES('transactions',3);
INSERT INTO "sqlite_sequence" VALUES('statement_sources',1);
