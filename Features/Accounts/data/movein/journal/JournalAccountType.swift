import CoreFiles

/// What an account of a journal is for.
enum JournalAccountType {
    case asset
    case liability
    case equity
    /// Income or an expense.
    case category

    /// hledger's letters and words for a `type:` tag, and the usual names of top-level accounts.
    private static let words: [JournalAccountType: [String]] = [
        .asset: [
            "a", "c", "asset", "assets", "cash", "aktiva", "vermogen", "actif", "actifs", "activos",
            "activa", "attivita",
        ],
        .liability: [
            "l", "liability", "liabilities", "debt", "debts", "passiva", "verbindlichkeiten",
            "schulden", "passif", "passifs", "pasivos", "passivita",
        ],
        .equity: ["e", "v", "equity", "conversion", "eigenkapital", "capital", "patrimonio"],
        .category: [
            "r", "x", "income", "revenue", "revenues", "expense", "expenses", "einnahmen",
            "ertrage",
            "ausgaben", "aufwand", "revenus", "depenses", "ingresos", "gastos", "entrate", "uscite",
        ],
    ]

    init?(word: String) {
        let folded = word.folded.lowercased()
        guard let found = Self.words.first(where: { $0.value.contains(folded) }) else { return nil }
        self = found.key
    }

    /// Whether it becomes an account of the books.
    var holdsMoney: Bool { self == .asset || self == .liability }
}
