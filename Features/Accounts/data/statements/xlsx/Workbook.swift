import CoreDomain
import CoreFiles

/// The sheets of an Excel workbook (xlsx), each turned into CSV.
struct Workbook {
    /// One sheet. Row 7 is line 7 of its text, so that a message names the right row.
    struct Sheet {
        let name: String
        let isHidden: Bool
        let csv: [UInt8]
        /// Whether some amounts are text, whose decimal mark the workbook does not fix.
        let hasAmountsAsText: Bool
    }

    private static let folder = "xl/"
    private static let workbookPath = "xl/workbook.xml"
    private static let relationsPath = "xl/_rels/workbook.xml.rels"

    private let archive: ZipArchive
    private let name: String

    /// Fails for another kind of archive.
    init?(_ archive: ZipArchive, name: String) {
        guard archive.file(at: Self.workbookPath) != nil else { return nil }
        self.archive = archive
        self.name = name
    }

    /// The sheets that have cells, which a chart has not.
    func sheets() throws -> [Sheet] {
        let workbook = try part(at: Self.workbookPath).root()
        let relations = try part(at: Self.relationsPath).root().all("Relationship")
        let dateSystem = workbook["workbookPr"]?.attributes["date1904"] ?? ""
        let cells = CellReader(
            sharedStrings: try sharedStrings(among: relations),
            styles: try styles(among: relations),
            countsFrom1904: ["1", "true"].contains(dateSystem)
        )

        var sheets: [Sheet] = []
        for listed in workbook["sheets"]?.all("sheet") ?? [] {
            let own = relations.filter { $0.attributes["Id"] == listed.attributes["id"] }
            guard let path = Self.path(ofType: "worksheet", among: own) else { continue }

            var text = SheetText(cells: cells)
            try part(at: path).root(handingOver: ["row"]) { try text.add($0) }
            sheets.append(
                Sheet(
                    name: listed.attributes["name", default: path],
                    isHidden: listed.attributes["state", default: "visible"] != "visible",
                    csv: text.csv,
                    hasAmountsAsText: text.hasAmountsAsText
                )
            )
        }
        return sheets
    }

    private func sharedStrings(among relations: [MarkupElement]) throws -> [String] {
        guard let path = Self.path(ofType: "sharedStrings", among: relations),
            archive.file(at: path) != nil
        else { return [] }

        var strings: [String] = []
        try part(at: path).root(handingOver: ["si"]) { strings.append(CellReader.string(in: $0)) }
        return strings
    }

    private func styles(among relations: [MarkupElement]) throws -> [NumberStyle] {
        guard let path = Self.path(ofType: "styles", among: relations) else { return [] }
        return NumberStyle.all(in: try part(at: path).root())
    }

    private func part(at path: String) throws -> XMLReader {
        guard let file = archive.file(at: path) else {
            throw AccountsError.statement(.damagedWorkbook)
        }
        return try XMLReader(file.utf8(), name: name)
    }

    /// A target starts at the workbook's folder or, after a slash, at the top of the archive.
    private static func path(ofType type: String, among relations: [MarkupElement]) -> String? {
        let relation = relations.first { $0.attributes["Type", default: ""].hasSuffix("/" + type) }
        guard let target = relation?.attributes["Target"] else { return nil }
        return target.hasPrefix("/") ? String(target.dropFirst()) : folder + target
    }
}
