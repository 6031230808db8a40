CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    currency TEXT NOT NULL,
    opening INTEGER NOT NULL,
    opened_on TEXT NOT NULL,
    closed INTEGER NOT NULL
) STRICT;
INSERT INTO "accounts" VALUES(1,'Checking','checking','USD',125000,'2026-12-29',0);
INSERT INTO "accounts" VALUES(2,'Savings','savings','USD',0,'2026-12-29',0);
INSERT INTO "accounts" VALUES(3,'Purse','checking','EUR',2000,'2026-12-29',0);
CREATE TABLE bank_checks (account_id INTEGER PRIMARY KEY, checked_at INTEGER NOT NULL) STRICT;
CREATE TABLE bank_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL UNIQUE,
    organisation TEXT NOT NULL,
    remote_id TEXT NOT NULL,
    synced_through TEXT
, connection TEXT, resume_from TEXT, opening_day TEXT) STRICT;
CREATE TABLE bank_requests (made_at INTEGER NOT NULL) STRICT;
CREATE TABLE budget_months (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    budget_id INTEGER NOT NULL,
    first_day TEXT NOT NULL,
    amount_onward INTEGER,
    amount_once INTEGER,
    rolls_over INTEGER
) STRICT;
INSERT INTO "budget_months" VALUES(2,3,'2026-04-01',NULL,15000,NULL);
INSERT INTO "budget_months" VALUES(3,3,'2026-03-01',10000,NULL,1);
CREATE TABLE budgets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    category TEXT NOT NULL,
    currency TEXT NOT NULL,
    amount INTEGER NOT NULL
, covers_subcategories INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "budgets" VALUES(3,'Food','USD',10000,1);
CREATE TABLE closing_balances (
    account_id INTEGER PRIMARY KEY,
    date TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
INSERT INTO "closing_balances" VALUES(1,'2026-03-05',360000);
CREATE TABLE entry_match_splits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transaction_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
INSERT INTO "entry_match_splits" VALUES(1,3,'Food',-2000);
INSERT INTO "entry_match_splits" VALUES(2,3,'Home',-1000);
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
, tags TEXT) STRICT;
INSERT INTO "entry_matches" VALUES(1,1,1,'2026-03-05',-5000,'SHELL OIL','SHELL OIL',NULL,'','cleared',NULL);
INSERT INTO "entry_matches" VALUES(3,1,2,'2026-03-04',-3000,'MARKET 12','MARKET 12',NULL,'','cleared',NULL);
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
INSERT INTO "imported_rows" VALUES(3,2,3,20516,-3000,6008668689419104342,'','qif');
INSERT INTO "imported_rows" VALUES(4,3,4,20514,-300,-8739430181197689256,'','csv');
INSERT INTO "imported_rows" VALUES(5,3,0,20522,-900,6564173406610391153,'a','ofx');
INSERT INTO "imported_rows" VALUES(6,3,5,20522,-190,6564173406610391153,'b','ofx');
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
INSERT INTO "migrations" VALUES('create-rates');
INSERT INTO "migrations" VALUES('create-budget-months');
INSERT INTO "migrations" VALUES('add-tags');
INSERT INTO "migrations" VALUES('create-schedules');
INSERT INTO "migrations" VALUES('add-rule-payees');
INSERT INTO "migrations" VALUES('create-closing-balances');
INSERT INTO "migrations" VALUES('add-match-splits-and-tags');
CREATE TABLE rates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    base TEXT NOT NULL,
    quote TEXT NOT NULL,
    date TEXT NOT NULL,
    rate TEXT NOT NULL,
    source TEXT NOT NULL
) STRICT;
INSERT INTO "rates" VALUES(1,'EUR','USD','2026-03-01','1.0850','manual');
CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, category TEXT NOT NULL, payee TEXT) STRICT;
INSERT INTO "rules" VALUES(1,'amzn mktp','','Amazon');
CREATE TABLE schedule_decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    schedule_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due TEXT NOT NULL,
    transaction_id INTEGER
) STRICT;
INSERT INTO "schedule_decisions" VALUES(1,1,'skipped','2026-03-01',NULL);
CREATE TABLE schedules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    payee TEXT NOT NULL,
    frequency TEXT NOT NULL,
    starts_on TEXT NOT NULL,
    day_of_month INTEGER NOT NULL,
    ends_on TEXT,
    category TEXT,
    target_id INTEGER,
    bank_text TEXT NOT NULL,
    varies INTEGER NOT NULL
) STRICT;
INSERT INTO "schedules" VALUES(1,1,-90000,'Rent','month','2026-03-01',1,NULL,NULL,NULL,'',0);
CREATE TABLE splits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transaction_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
INSERT INTO "splits" VALUES(1,3,'Food',-2500);
INSERT INTO "splits" VALUES(2,3,'Home',-500);
CREATE TABLE statement_answers (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    layout TEXT NOT NULL,
    topic TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (account_id, layout, topic)
) STRICT;
INSERT INTO "statement_answers" VALUES(1,3,'csv date|payee|amount','dateOrder','dmy');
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
INSERT INTO "statement_corrections" VALUES(1,3,'a','replace','b',20522,-190,6564173406610391153);
CREATE TABLE statement_sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL,
    layout TEXT NOT NULL,
    account_number TEXT,
    name_stem TEXT NOT NULL
) STRICT;
INSERT INTO "statement_sources" VALUES(1,1,'csv date|description|amount|balance',NULL,'march csv');
INSERT INTO "statement_sources" VALUES(2,2,'qif',NULL,'savings qif');
INSERT INTO "statement_sources" VALUES(3,3,'csv date|payee|amount',NULL,'purse csv');
INSERT INTO "statement_sources" VALUES(4,3,'ofx','7','purse ofx');
CREATE TABLE totals (account_id INTEGER PRIMARY KEY, movement INTEGER, turnover REAL);
INSERT INTO "totals" VALUES(1,235000,245000.0);
INSERT INTO "totals" VALUES(2,-3000,3000.0);
INSERT INTO "totals" VALUES(3,-490,490.0);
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
, original_payee TEXT, tags TEXT) STRICT;
INSERT INTO "transactions" VALUES(1,1,'2026-03-02',-5000,'Plumber',NULL,'','cleared',NULL,'SHELL OIL',NULL);
INSERT INTO "transactions" VALUES(2,1,'2026-03-01',240000,'Acme',NULL,'','cleared',NULL,'ACME PAYROLL','Work');
INSERT INTO "transactions" VALUES(3,2,'2026-03-03',-3000,'Market',NULL,'','cleared',NULL,'MARKET 12',NULL);
INSERT INTO "transactions" VALUES(4,3,'2026-03-02',-300,'Kiosk',NULL,'','cleared',NULL,'',NULL);
INSERT INTO "transactions" VALUES(5,3,'2026-03-10',-190,'TRAM',NULL,'','cleared',NULL,'',NULL);
CREATE TABLE undo_log_ranges (
    step INTEGER,
    source TEXT,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    PRIMARY KEY (step, source)
) STRICT, WITHOUT ROWID;
INSERT INTO "undo_log_ranges" VALUES(1,'accounts',1,1);
INSERT INTO "undo_log_ranges" VALUES(2,'accounts',2,2);
INSERT INTO "undo_log_ranges" VALUES(3,'accounts',3,3);
INSERT INTO "undo_log_ranges" VALUES(4,'transactions',1,1);
INSERT INTO "undo_log_ranges" VALUES(5,'closing_balances',1,1);
INSERT INTO "undo_log_ranges" VALUES(5,'entry_matches',1,1);
INSERT INTO "undo_log_ranges" VALUES(5,'imported_rows',1,2);
INSERT INTO "undo_log_ranges" VALUES(5,'statement_sources',1,1);
INSERT INTO "undo_log_ranges" VALUES(5,'transactions',2,2);
INSERT INTO "undo_log_ranges" VALUES(7,'transactions',3,3);
INSERT INTO "undo_log_ranges" VALUES(8,'entry_match_splits',1,2);
INSERT INTO "undo_log_ranges" VALUES(8,'entry_matches',3,3);
INSERT INTO "undo_log_ranges" VALUES(8,'imported_rows',3,3);
INSERT INTO "undo_log_ranges" VALUES(8,'statement_sources',2,2);
INSERT INTO "undo_log_ranges" VALUES(9,'splits',1,2);
INSERT INTO "undo_log_ranges" VALUES(10,'imported_rows',4,4);
INSERT INTO "undo_log_ranges" VALUES(10,'statement_answers',1,1);
INSERT INTO "undo_log_ranges" VALUES(10,'statement_sources',3,3);
INSERT INTO "undo_log_ranges" VALUES(10,'transactions',4,4);
INSERT INTO "undo_log_ranges" VALUES(11,'imported_rows',5,6);
INSERT INTO "undo_log_ranges" VALUES(11,'statement_corrections',1,1);
INSERT INTO "undo_log_ranges" VALUES(11,'statement_sources',4,4);
INSERT INTO "undo_log_ranges" VALUES(11,'transactions',5,5);
INSERT INTO "undo_log_ranges" VALUES(12,'rules',1,1);
INSERT INTO "undo_log_ranges" VALUES(13,'budgets',1,1);
INSERT INTO "undo_log_ranges" VALUES(14,'budget_months',1,1);
INSERT INTO "undo_log_ranges" VALUES(14,'budgets',2,2);
INSERT INTO "undo_log_ranges" VALUES(15,'budget_months',2,3);
INSERT INTO "undo_log_ranges" VALUES(15,'budgets',3,3);
INSERT INTO "undo_log_ranges" VALUES(16,'rates',1,1);
INSERT INTO "undo_log_ranges" VALUES(17,'schedules',1,1);
INSERT INTO "undo_log_ranges" VALUES(18,'schedule_decisions',1,1);
CREATE TABLE undo_log_rows (
    step INTEGER,
    source TEXT,
    row_key ANY,
    old_row TEXT,
    new_row TEXT,
    PRIMARY KEY (step, source, row_key)
) STRICT, WITHOUT ROWID;
INSERT INTO "undo_log_rows" VALUES(5,'transactions',1,'{"id":1,"account_id":1,"date":"2026-03-02","amount":-5000,"payee":"Plumber","category":null,"note":"","status":"uncleared","counterpart_id":null,"original_payee":null,"tags":null}','{"id":1,"account_id":1,"date":"2026-03-02","amount":-5000,"payee":"Plumber","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"SHELL OIL","tags":null}');
INSERT INTO "undo_log_rows" VALUES(6,'transactions',2,'{"id":2,"account_id":1,"date":"2026-03-01","amount":240000,"payee":"ACME PAYROLL","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"","tags":null}','{"id":2,"account_id":1,"date":"2026-03-01","amount":240000,"payee":"Acme","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"ACME PAYROLL","tags":"Work"}');
INSERT INTO "undo_log_rows" VALUES(8,'transactions',3,'{"id":3,"account_id":2,"date":"2026-03-03","amount":-3000,"payee":"Market","category":null,"note":"","status":"uncleared","counterpart_id":null,"original_payee":null,"tags":null}','{"id":3,"account_id":2,"date":"2026-03-03","amount":-3000,"payee":"Market","category":null,"note":"","status":"cleared","counterpart_id":null,"original_payee":"MARKET 12","tags":null}');
INSERT INTO "undo_log_rows" VALUES(14,'budgets',1,'{"id":1,"category":"Food","currency":"USD","amount":10000,"covers_subcategories":1}',NULL);
INSERT INTO "undo_log_rows" VALUES(15,'budget_months',1,'{"id":1,"budget_id":2,"first_day":"2026-04-01","amount_onward":null,"amount_once":15000,"rolls_over":null}',NULL);
INSERT INTO "undo_log_rows" VALUES(15,'budgets',2,'{"id":2,"category":"Food","currency":"USD","amount":10000,"covers_subcategories":1}',NULL);
INSERT INTO "undo_log_rows" VALUES(20,'transactions',6,'{"id":6,"account_id":1,"date":"2026-03-06","amount":-200,"payee":"Bus","category":null,"note":"","status":"uncleared","counterpart_id":null,"original_payee":null,"tags":null}',NULL);
CREATE TABLE undo_log_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    author INTEGER,
    is_undone INTEGER NOT NULL
) STRICT;
INSERT INTO "undo_log_steps" VALUES(1,'Opened Checking with 1,250.00 USD',6385596100723424350,0);
INSERT INTO "undo_log_steps" VALUES(2,'Opened Savings with 0.00 USD',7227682817259360180,0);
INSERT INTO "undo_log_steps" VALUES(3,'Opened Purse with 20.00 EUR',4281730716262245890,0);
INSERT INTO "undo_log_steps" VALUES(4,'Added #1 Plumber, -50.00 USD, in Checking',1730520786939598694,0);
INSERT INTO "undo_log_steps" VALUES(5,'Imported a statement into Checking (1 new)',5903313707886965741,0);
INSERT INTO "undo_log_steps" VALUES(6,'Edited #2 Acme, 2,400.00 USD, in Checking',891500979590105800,0);
INSERT INTO "undo_log_steps" VALUES(7,'Added #3 Market, -30.00 USD, in Savings',6821229076890363017,0);
INSERT INTO "undo_log_steps" VALUES(8,'Imported a statement into Savings (0 new)',149642404747994080,0);
INSERT INTO "undo_log_steps" VALUES(9,'Split #3 Market, -30.00 USD, in Savings, into 2 parts',2635891571882684853,0);
INSERT INTO "undo_log_steps" VALUES(10,'Imported a statement into Purse (1 new)',6193502447159368260,0);
INSERT INTO "undo_log_steps" VALUES(11,'Imported a statement into Purse (1 new)',7932126435368965483,0);
INSERT INTO "undo_log_steps" VALUES(12,'Added the rule “amzn mktp” → payee Amazon, which renamed 0',1464828349130732040,0);
INSERT INTO "undo_log_steps" VALUES(13,'Set the budget for Food to 100.00 USD a month',652268434485319264,0);
INSERT INTO "undo_log_steps" VALUES(14,'Set the budget for Food to 150.00 USD in April 2026',1159733007612458523,0);
INSERT INTO "undo_log_steps" VALUES(15,'Set the budget for Food to 100.00 USD a month from March 2026, rolling over since March 2026 (April 2026 keeps its own amount)',6594266134349423058,0);
INSERT INTO "undo_log_steps" VALUES(16,'Set 1 EUR = 1.0850 USD from 2026-03-01',5503534511945638935,0);
INSERT INTO "undo_log_steps" VALUES(17,'Scheduled #1 Rent, -900.00 USD monthly, from 2026-03-01',2921424243927076854,0);
INSERT INTO "undo_log_steps" VALUES(18,'Skipped Rent on 2026-03-01',6348750161811407798,0);
INSERT INTO "undo_log_steps" VALUES(20,'Added #6 Bus, -2.00 USD, in Checking',5414838576809390058,1);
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
CREATE INDEX rates_by_pair ON rates (base, quote, date);
CREATE INDEX budget_months_by_budget ON budget_months (budget_id);
CREATE INDEX transactions_by_tags ON transactions (tags) WHERE tags NOT NULL;
CREATE INDEX schedule_decisions_by_schedule ON schedule_decisions (schedule_id);
CREATE INDEX entry_match_splits_by_transaction ON entry_match_splits (transaction_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('undo_log_steps',20);
INSERT INTO "sqlite_sequence" VALUES('accounts',3);
INSERT INTO "sqlite_sequence" VALUES('transactions',6);
INSERT INTO "sqlite_sequence" VALUES('statement_sources',4);
INSERT INTO "sqlite_sequence" VALUES('entry_match_splits',2);
INSERT INTO "sqlite_sequence" VALUES('splits',2);
INSERT INTO "sqlite_sequence" VALUES('rules',1);
INSERT INTO "sqlite_sequence" VALUES('budgets',3);
INSERT INTO "sqlite_sequence" VALUES('budget_months',3);
INSERT INTO "sqlite_sequence" VALUES('rates',1);
INSERT INTO "sqlite_sequence" VALUES('schedules',1);
INSERT INTO "sqlite_sequence" VALUES('schedule_decisions',1);
