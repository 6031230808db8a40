import CoreDatabase

/// The schema of the exchange rates.
enum RateMigrations {
    static let all = [createRates]

    static let undoableTables = ["rates"]

    /// One unit of `base` buys `rate` of `quote`. The rate is decimal text, so it stays exact.
    private static let createRates = Migration(
        "create-rates",
        """
        CREATE TABLE rates (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            base TEXT NOT NULL,
            quote TEXT NOT NULL,
            date TEXT NOT NULL,
            rate TEXT NOT NULL,
            source TEXT NOT NULL
        ) STRICT;
        CREATE INDEX rates_by_pair ON rates (base, quote, date);
        """
    )
}
