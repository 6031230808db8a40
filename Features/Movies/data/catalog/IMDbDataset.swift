import CoreDomain
import CoreFiles

/// One of IMDb's TSV files. They have no quoting: a title can open a quote mark and never close it.
struct IMDbDataset {
    private static let tab = UInt8(ascii: "\t")
    /// IMDb's word for no value.
    private static let none = Array("\\N".utf8)

    let name: String
    let stream: TextStream
    private let columns: [FieldName: Int]
    private let headerLine: Int
    private let width: Int

    /// Fails unless a header with `tconst` comes near the start. One in quote marks shows that a spreadsheet
    /// has re-saved the file, and then its titles cannot be told from their quoting.
    init?(_ stream: TextStream, name: String) throws {
        let lines = try stream.peek().split(
            separator: UInt8(ascii: "\n"),
            maxSplits: 10,
            omittingEmptySubsequences: false
        )
        let headers = lines.prefix(10).map {
            $0.split(separator: Self.tab, omittingEmptySubsequences: false).map(Self.text)
        }
        guard let index = headers.firstIndex(where: { FieldName.positions(in: $0)[.imdb] != nil })
        else { return nil }
        guard !lines[index].contains(UInt8(ascii: "\"")) else { return nil }
        (self.name, self.stream, headerLine, width) = (
            name, stream, index + 1, headers[index].count
        )
        columns = FieldName.positions(in: headers[index])
    }

    var isBasics: Bool { columns[.title] != nil && columns[.type] != nil }
    var isRatings: Bool {
        columns[.score] != nil && columns[.votes] != nil && columns[.title] == nil
    }

    /// Passes each row, or `nil` for one of the wrong width. A cell becomes text only when it is asked for, which
    /// spares most of the work on the nineteen rows in twenty that are not films.
    func forEachRow(_ body: (Fields?, _ line: Int) throws -> Void) throws {
        var (bytes, tabs) = (ArraySlice<UInt8>(), [Int]())
        let positions = FieldName.allCases.map { columns[$0] }
        let fields = Fields { column in
            positions[column.rawValue].map { Self.text(bytes[tabs[$0] + 1..<tabs[$0 + 1]]) } ?? ""
        }
        try stream.forEachLine { line, number in
            guard number > headerLine, line.contains(where: { $0 > 0x20 }) else { return }
            bytes = line
            defer { bytes = [] }
            tabs.removeAll(keepingCapacity: true)
            tabs.append(line.startIndex - 1)
            line.withUnsafeBufferPointer { buffer in
                for offset in buffer.indices where buffer[offset] == Self.tab {
                    tabs.append(line.startIndex + offset)
                }
            }
            tabs.append(line.endIndex)
            let isWhole = tabs.count > width && line[tabs[width]...].allSatisfy { $0 <= 0x20 }
            try body(isWhole ? fields : nil, number)
        }
    }

    private static func text(_ cell: ArraySlice<UInt8>) -> String {
        guard !cell.elementsEqual(none) else { return "" }
        let text = String(decoding: cell, as: UTF8.self)
        return cell.first == 0x20 || cell.last == 0x20 ? text.trimmed : text
    }
}
