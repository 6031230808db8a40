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
            warnings: Self.warnings(about: result) + notes
        )
    }

    init(preview: ImportPreview, corrections: SplitCorrections) {
        let result = preview.result
        let poems = FoundPoem.all(in: preview.found, corrections: corrections)
        let table = TextTable(.right("No."), "Title", "Poet", .right("Lines"), "")
        let rows = poems.map { found in
            let poem = found.poem
            return [
                String(found.id), poem.title, poem.author, poem.lineCount.grouped, found.remark,
            ]
        }
        let totals =
            "Would import \(result.imported.counting("poem")). "
            + "Already in the library: \(result.duplicates.grouped). Nothing was added."

        self.init(
            "\(table.text(rows))\n\n\(totals)",
            json: [
                "imported": result.imported,
                "duplicates": result.duplicates,
                "skipped": result.skipped,
                "poems": poems,
                "left_out": result.leftOut,
            ],
            warnings: Self.warnings(about: result)
        )
    }

    init(synced result: ImportResult) {
        let resumption = result.resumedAfter.map { poets in
            "An earlier sync had finished \(poets.done.grouped) of \(poets.total.counting("poet"))."
        }
        self.init(imported: result, notes: [resumption, Self.poetryDBCredit].compactMap(\.self))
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
        if result.stayedRemoved > 0 {
            sentences.append("Removed by you, and left out: \(result.stayedRemoved.grouped).")
        }
        if !result.skipped.isEmpty {
            sentences.append("Skipped: \(result.skipped.count.grouped).")
        }
        return sentences.joined(separator: " ")
    }

    private static func warnings(about result: ImportResult) -> [String] {
        let skipped = result.skipped
        var warnings = skipped.prefix(mostSkippedListed).map { "Skipped \($0.message)" }
        let unlistedCount = skipped.count - warnings.count
        if unlistedCount > 0 {
            warnings.append("And \(unlistedCount.grouped) more, which --json lists.")
        }
        return warnings + [result.leftOutNotice].compactMap(\.self)
    }
}
