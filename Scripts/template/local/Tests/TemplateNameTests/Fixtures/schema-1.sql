CREATE TABLE migrations (name TEXT NOT NULL);
INSERT INTO migrations VALUES ('create-template-items');

CREATE TABLE template_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    note TEXT NOT NULL,
    added TEXT NOT NULL
) STRICT;
INSERT INTO template_items VALUES (1, 'Ferns', 'Water on Sundays.', '2026-03-01');
