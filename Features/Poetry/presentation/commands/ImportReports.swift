import CorePresentation

extension Report {
    /// More lines than this would push the totals out of sight. The JSON lists every one.
    private static let mostSkippedListed = 20

    /// The collection's licence asks for this credit.
    private static let poetryDBCredit =
        "The collection is PoetryDB's (https://poetrydb.org), "
        + "under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)."

    init(imported result: ImportResult, notes: [String] = []) {
        self.init(
            Self.totals(of: result),
            json: [
                "imported": result.imported,
                "duplicates": result.duplicates,
                "skipped": result.skipped,
            ],
            warnings: Self.warnings(about: result.skipped) + notes
        )
    }

    init(synced result: ImportResult) {
        self.init(imported: result, notes: [Self.poetryDBCredit])
    }

    private static func totals(of result: ImportResult) -> String {
        var sentences: [String] = []
        if result.imported == 1, let poem = result.onlyPoem {
            sentences.append("Imported \(poem.citation) as \(poem.id.text).")
        } else {
            sentences.append("Imported \(result.imported.counting("poem")).")
        }
        if result.duplicates > 0 {
            sentences.append("Already in the library: \(result.duplicates.grouped).")
        }
        if !result.skipped.isEmpty {
            sentences.append("Skipped: \(result.skipped.count.grouped).")
        }
        return sentences.joined(separator: " ")
    }

    private static func warnings(about skipped: [SkippedItem]) -> [String] {
        var warnings = skipped.prefix(mostSkippedListed).map { "Skipped \($0.message)" }
        let unlistedCount = skipped.count - warnings.count
        if unlistedCount > 0 {
            warnings.append("And \(unlistedCount.grouped) more, which --json lists.")
        }
        return warnings
    }
}
