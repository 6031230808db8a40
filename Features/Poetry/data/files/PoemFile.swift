import CoreDomain
import CoreFiles

/// Reads one file, JSON or text.
struct PoemFile {
    let file: InputFile
    let request: ImportRequest
    var harvest = Harvest()

    static func read(_ file: InputFile, for request: ImportRequest) throws -> Harvest {
        var reader = PoemFile(file: file, request: request)
        let stream = try file.open()
        let isJSON = try file.path.lowercased().hasSuffix(".json") || stream.looksLikeJSON()
        try isJSON ? reader.readJSON(stream) : reader.readText(stream)
        return reader.harvest
    }

    private mutating func readJSON(_ stream: TextStream) throws {
        var lineCount = 0
        try stream.forEachRecord(of: PoemDTO.self) { record, number in
            let place = "\(file.name), record \(number)"
            try ImportLimit.poems.check(number)
            switch record {
            case .unreadable(let reason):
                harvest.skipped.append(.unreadable(place, reason: reason + "."))
            case .value(var record):
                lineCount += record.lines.count
                try ImportLimit.lines.check(lineCount)
                record.title = request.title ?? record.title
                record.author = record.author ?? request.author
                harvest.add(from: place, record.entity)
            }
        }
    }

    private mutating func readText(_ stream: TextStream) throws {
        var (lines, dividers) = ([String](), 0)
        try stream.forEachLine(limit: Poem.lineByteLimit) { line, number in
            // Any heading or `%` may start a poem, and counting them refuses a file before the slow part.
            if line.first == UInt8(ascii: "#") || line.first == UInt8(ascii: "%") { dividers += 1 }
            try ImportLimit.poems.check(dividers)
            try ImportLimit.lines.check(number)
            lines.append(
                line.allSatisfy { $0 <= 0x20 }
                    ? "" : String(decoding: line, as: UTF8.self).normalized
            )
        }
        let records = records(in: lines)
        for (index, var record) in records.enumerated() {
            record.title = request.title ?? record.title
            record.author = request.author ?? record.author
            harvest.add(
                from: file.name + (records.count > 1 ? ", poem \(index + 1)" : ""),
                record.entity
            )
        }
    }

    /// An empty string stands for any blank line.
    private func records(in lines: [String]) -> [PoemDTO] {
        if let book = GutenbergText.record(in: lines) { return [book] }
        if ExportFormat(path: file.path) == .markdown || MarkdownText.starts(lines) {
            return MarkdownText.records(in: lines, request: request)
        }
        if lines.contains(where: FortuneText.isSeparator) {
            return FortuneText.records(in: lines, request: request)
        }
        return [PlainText.record(in: lines[...], request: request)]
    }
}
