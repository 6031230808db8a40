import CoreDomain

/// Tells which kind of text a file holds, and cuts it into poems. An empty string stands for any blank line.
struct PoemText {
    let request: ImportRequest
    let path: String

    func records(in lines: [String]) -> [PoemDTO] {
        var records: [PoemDTO]
        if let book = GutenbergText.record(in: lines) {
            records = [book]
        } else if ExportFormat(path: path) == .markdown || MarkdownText.starts(lines) {
            records = MarkdownText.records(in: lines, request: request)
        } else if lines.contains(where: FortuneText.isSeparator) {
            records = FortuneText.records(in: lines)
        } else {
            records = [PlainText.record(in: lines[...], request: request)]
        }
        for index in records.indices { records[index].author = request.author ?? records[index].author }
        return records
    }
}

extension ArraySlice<String> {
    /// Without blank lines at either end.
    var trimmed: ArraySlice<String> {
        let rest = drop(while: \.isEmpty)
        return rest.dropLast(rest.reversed().prefix(while: \.isEmpty).count)
    }

    /// Without the indentation that every line has.
    var dedented: [String] {
        let margin = filter { !$0.isEmpty }.map { $0.prefix(while: \.isWhitespace).count }.min() ?? 0
        return map { String($0.dropFirst(margin)) }
    }
}
