import CoreDomain
import CoreFiles

/// The row that names the columns of a table of films, and what stands above it.
///
/// A Letterboxd list starts with a table about the list itself:
///
///     Date,Name,Tags,URL,Description
///     2021-03-08,Best of 1979,,https://boxd.it/l,My ten.
///     Position,Name,Year,URL,Description                    ← the header
struct DiaryHeader {
    /// Titles, notes and a list's description above the header take fewer rows than this.
    private static let lastHeaderRow = 50
    private static let idFields: Set<FieldName> = [.imdb, .tmdb, .letterboxd]
    private static let diaryFields: Set<FieldName> = [.watchedOn, .stars, .outOfTen, .ownRating]

    let index: Int
    let names: [String]
    private(set) var listName: String?
    private(set) var listDescription = ""

    /// A header with a title and a year or an id is sure. Any other counts only if there is none.
    init?(findingIn lines: [DiaryTable.Line]) {
        let top = lines.prefix(Self.lastHeaderRow)
        let index =
            top.firstIndex(where: Self.isSureHeader) ?? top.firstIndex(where: Self.mayBeHeader)
        guard let index else { return nil }
        self.index = index
        names = lines[index].cells

        for (above, record) in zip(lines[..<index], lines[..<index].dropFirst()) {
            let columns = FieldName.positions(in: above.cells)
            guard let nameColumn = columns[.title], columns[.url] != nil else { continue }
            listName = record[nameColumn].withoutTerminalCodes.nonBlank
            listDescription = columns[.description].map { record[$0].withoutHTML } ?? ""
        }
    }

    /// A lone cell below a wider header is a note, and a cell beyond the header a misread comma.
    func fits(_ line: DiaryTable.Line) -> Bool {
        let isLoneCell = line.cells.count == 1 && names.count > 1
        return !isLoneCell && line.cells.dropFirst(names.count).allSatisfy(\.isEmpty)
    }

    private static func isSureHeader(_ line: DiaryTable.Line) -> Bool {
        let fields = Set(FieldName.positions(in: line.cells).keys)
        return fields.contains(.title)
            && (fields.contains(.year) || !fields.isDisjoint(with: idFields))
    }

    /// `Name` alone is not enough, because a table of people has that too.
    private static func mayBeHeader(_ line: DiaryTable.Line) -> Bool {
        let columns = FieldName.positions(in: line.cells)
        guard idFields.isDisjoint(with: columns.keys) else { return true }
        guard let titleColumn = columns[.title] else { return false }
        return line[titleColumn].lowercased() != "name"
            || !diaryFields.isDisjoint(with: columns.keys)
    }
}
