/// Yes or no, as people and their spreadsheets write it in a cell.
enum WrittenAnswer {
    case yes
    case no

    /// A spreadsheet translates `true` and `false` into its own language.
    private static let wordsForYes: Set = [
        "yes", "y", "true", "1", "x", "✓", "✔", "✔️", "✅", "☑", "ja", "oui", "si", "sí", "sim",
        "wahr", "vrai", "verdadero", "vero",
    ]
    private static let wordsForNo: Set = [
        "", "no", "n", "false", "0", "not yet", "☐", "❌", "nein", "nee", "non", "não", "falsch",
        "faux", "falso",
    ]

    /// An empty cell says no. Any other text, such as a date, is no answer.
    init?(_ text: String) {
        let word = text.lowercased()
        if Self.wordsForYes.contains(word) {
            self = .yes
        } else if Self.wordsForNo.contains(word) {
            self = .no
        } else {
            return nil
        }
    }
}
