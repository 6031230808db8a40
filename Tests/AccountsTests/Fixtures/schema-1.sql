CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES('create-books');
INSERT INTO migrations VALUES('create-statements');
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    currency TEXT NOT NULL,
    opening INTEGER NOT NULL,
    opened_on TEXT NOT NULL,
    closed INTEGER NOT NULL
) STRICT;
INSERT INTO accounts VALUES(1,'Checking','checking','USD',125000,'2026-03-01',0);
INSERT INTO accounts VALUES(2,'Yen','cash','JPY',0,'2026-03-01',0);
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
) STRICT;
INSERT INTO transactions VALUES(1,1,'2026-03-02',-1250,'Corner Shop',NULL,'For Sunday','uncleared',NULL);
INSERT INTO transactions VALUES(2,1,'2026-03-03',-10000,'Transfer',NULL,'','uncleared',3);
INSERT INTO transactions VALUES(3,2,'2026-03-03',15000,'Transfer',NULL,'','uncleared',2);
INSERT INTO transactions VALUES(4,1,'2026-03-01',240000,'ACME PAYROLL','Salary','','reconciled',NULL);
CREATE TABLE splits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transaction_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
INSERT INTO splits VALUES(1,1,'Groceries',-850);
INSERT INTO splits VALUES(2,1,'Home',-400);
CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, category TEXT NOT NULL) STRICT;
INSERT INTO rules VALUES(1,'payroll','Salary');
CREATE TABLE budgets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    category TEXT NOT NULL,
    currency TEXT NOT NULL,
    amount INTEGER NOT NULL
) STRICT;
INSERT INTO budgets VALUES(1,'Groceries','USD',40000);
CREATE TABLE totals (account_id INTEGER PRIMARY KEY, movement INTEGER, turnover REAL);
INSERT INTO totals VALUES(1,228750,251250.0);
INSERT INTO totals VALUES(2,15000,15000.0);
CREATE TABLE undo_steps (id INTEGER PRIMARY KEY, summary TEXT NOT NULL) STRICT;
INSERT INTO undo_steps VALUES(1,'Opened Checking with 1,250.00 USD');
INSERT INTO undo_steps VALUES(2,'Opened Yen with 0 JPY');
INSERT INTO undo_steps VALUES(3,'Added #1 Corner Shop, -12.50 USD, in Checking');
INSERT INTO undo_steps VALUES(4,'Split #1 Corner Shop, -12.50 USD, in Checking, into 2 parts');
INSERT INTO undo_steps VALUES(5,'Transferred 100.00 USD from Checking to Yen');
INSERT INTO undo_steps VALUES(6,'Added the rule “payroll” → Salary, which filled 0 uncategorised');
INSERT INTO undo_steps VALUES(7,'Set the budget for Groceries to 400.00 USD a month');
INSERT INTO undo_steps VALUES(8,'Imported a statement into Checking (1 new)');
INSERT INTO undo_steps VALUES(9,'Reconciled Checking at 3,650.00 USD on 2026-03-01');
CREATE TABLE undo_marks (
    step INTEGER, source TEXT, last_id INTEGER NOT NULL, PRIMARY KEY (step, source)
) STRICT, WITHOUT ROWID;
INSERT INTO undo_marks VALUES(1,'accounts',0);
INSERT INTO undo_marks VALUES(2,'accounts',1);
INSERT INTO undo_marks VALUES(3,'transactions',0);
INSERT INTO undo_marks VALUES(4,'splits',0);
INSERT INTO undo_marks VALUES(5,'transactions',1);
INSERT INTO undo_marks VALUES(6,'rules',0);
INSERT INTO undo_marks VALUES(7,'budgets',0);
INSERT INTO undo_marks VALUES(8,'imported_rows',0);
INSERT INTO undo_marks VALUES(8,'transactions',3);
CREATE TABLE undo_rows (
    step INTEGER, source TEXT, id INTEGER, content TEXT NOT NULL, PRIMARY KEY (step, source, id)
) STRICT, WITHOUT ROWID;
INSERT INTO undo_rows VALUES(4,'transactions',1,'{"id":1,"account_id":1,"date":"2026-03-02","amount":-1250,"payee":"Corner Shop","category":null,"note":"For Sunday","status":"uncleared","counterpart_id":null}');
INSERT INTO undo_rows VALUES(9,'transactions',4,'{"id":4,"account_id":1,"date":"2026-03-01","amount":240000,"payee":"ACME PAYROLL","category":"Salary","note":"","status":"cleared","counterpart_id":null}');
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
INSERT INTO imported_rows VALUES(1,1,4,20513,240000,5243326783575819192,'','csv');
CREATE TABLE statement_answers (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    layout TEXT NOT NULL,
    topic TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (account_id, layout, topic)
) STRICT;
CREATE TABLE bank_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL UNIQUE,
    organisation TEXT NOT NULL,
    remote_id TEXT NOT NULL,
    synced_through TEXT
) STRICT;
CREATE TABLE bank_checks (account_id INTEGER PRIMARY KEY, checked_at INTEGER NOT NULL) STRICT;
CREATE TABLE bank_requests (made_at INTEGER NOT NULL) STRICT;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('accounts',2);
INSERT INTO sqlite_sequence VALUES('transactions',4);
INSERT INTO sqlite_sequence VALUES('splits',2);
INSERT INTO sqlite_sequence VALUES('rules',1);
INSERT INTO sqlite_sequence VALUES('budgets',1);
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
