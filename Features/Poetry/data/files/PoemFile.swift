import CoreDomain
import CoreFiles

/// Works out the format of one file, and reads its poems.
struct PoemFile {
    let file: InputFile
    let request: ImportRequest

    func read() throws -> PoemBatch {
        let stream = try file.open()
        let isJSON = try file.path.lowercased().hasSuffix(".json") || stream.looksLikeJSON()
        return try isJSON ? readJSON(stream) : readText(stream)
    }

    private func readJSON(_ stream: TextStream) throws -> PoemBatch {
        var batch = PoemBatch()
        var lineCount = 0
        try stream.forEachRecord(of: PoemDTO.self) { record, number in
            let place = "\(file.name), record \(number)"
            try ImportLimit.poems.check(number)

            switch record {
            case .unreadable(let reason):
                batch.skipped.append(.unreadable(place, reason: reason + "."))
            case .value(var record):
                lineCount += record.lines.count
                try ImportLimit.lines.check(lineCount)
                record.title = request.title(replacing: record.title)
                record.author = request.author(unlessStated: record.author)
                batch.append(from: place, record.toPoem)
            }
        }
        return batch
    }

    private func readText(_ stream: TextStream) throws -> PoemBatch {
        let records = records(in: try readLines(stream))

        var batch = PoemBatch()
        for (index, var record) in records.enumerated() {
            let place = records.count > 1 ? "\(file.name), poem \(index + 1)" : file.name
            record.title = request.title(replacing: record.title)
            record.author = request.author(replacingGuess: record.author)
            batch.append(from: place, record.toPoem)
        }
        return batch
    }

    /// Every blank line becomes an empty string, which the readers of each format rely on.
    private func readLines(_ stream: TextStream) throws -> [String] {
        var lines: [String] = []
        var possiblePoemCount = 0
        try stream.forEachLine(limit: Poem.lineByteLimit) { line, number in
            // Any heading or `%` may start a poem. Counting them refuses a huge file early.
            if line.first == UInt8(ascii: "#") || line.first == UInt8(ascii: "%") {
                possiblePoemCount += 1
            }
            try ImportLimit.poems.check(possiblePoemCount)
            try ImportLimit.lines.check(number)

            let isBlank = line.allSatisfy { $0 <= UInt8(ascii: " ") }
            lines.append(isBlank ? "" : String(decoding: line, as: UTF8.self).normalized)
        }
        return lines
    }

    private func records(in lines: [String]) -> [PoemDTO] {
        if let book = GutenbergText.record(in: lines) {
            return [book]
        }
        if ExportFormat(path: file.path) == .markdown || MarkdownText.looksLikeMarkdown(lines) {
            return MarkdownText(request: request).records(in: lines)
        }
        if lines.contains(where: FortuneText.isSeparator) {
            return FortuneText(request: request).records(in: lines)
        }
        return [PlainText(request: request).record(in: lines[...])]
    }
}
