import CoreDomain
import CoreFiles

/// Works out the format of one file, and reads its poems.
struct PoemFile {
    let file: InputFile
    let request: ImportRequest

    func read() throws -> PoemBatch {
        let stream = try file.open()
        let name = file.path.lowercased().replacing(".gz", with: "")
        if try name.hasSuffix(".json") || stream.looksLikeJSON() {
            return try readJSON(stream)
        }
        if try name.hasSuffix(".csv") || name.hasSuffix(".tsv")
            || CSVPoems.startsWithHeader(stream.peek())
        {
            return try readCSV(stream)
        }
        return try readText(stream)
    }

    private func readJSON(_ stream: TextStream) throws -> PoemBatch {
        var batch = PoemBatch()
        var lineCount = 0
        try stream.forEachRecord(of: JSONPoems.self) { record, number in
            let place = "\(file.name), record \(number)"
            try ImportLimit.poems.check(number)

            switch record {
            case .unreadable(let reason):
                batch.skipped.append(.unreadable(place, reason: reason + "."))
            case .value(let poems):
                for record in poems.records {
                    lineCount += record.lines.count
                    try ImportLimit.lines.check(lineCount)
                    batch.append(from: place, completed(record).toPoem)
                }
            }
        }
        return batch
    }

    private func readCSV(_ stream: TextStream) throws -> PoemBatch {
        var bytes: [UInt8] = []
        while let piece = try stream.next() {
            bytes += piece
        }
        try ImportLimit.lines.check(bytes.count { $0 == UInt8(ascii: "\n") })
        guard var table = try CSVPoems(bytes: bytes) else {
            throw Fault(
                "\(file.name) has no column for the poems' text.",
                remedy: "Give it a header such as title,author,text."
            )
        }

        var batch = PoemBatch()
        try table.forEachRecord { record, line in
            let place = "\(file.name), line \(line)"
            try ImportLimit.poems.check(batch.poems.count + batch.skipped.count)
            if let record {
                batch.append(from: place, completed(record).toPoem)
            } else {
                let reason = "It has more cells than the header. Put quotes around its text."
                batch.skipped.append(.unreadable(place, reason: reason))
            }
        }
        return batch
    }

    /// Adds what the user says to a record of a JSON or CSV file.
    private func completed(_ record: PoemDTO) -> PoemDTO {
        var record = record
        record.title = request.title(replacing: record.title)
        record.author = request.author(unlessStated: record.author)
        return record
    }

    private func readText(_ stream: TextStream) throws -> PoemBatch {
        let lines = try readLines(stream)
        let format = TextFormat(of: lines, path: file.path)
        if let book = BookFile(name: file.name, request: request).poems(in: lines, as: format) {
            return book
        }

        let records = records(in: lines, as: format)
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

    private func records(in lines: [String], as format: TextFormat) -> [PoemDTO] {
        switch format {
        case .gutenberg(let text): [text.wholeRecord]
        case .markdown: MarkdownText(request: request).records(in: lines)
        case .fortune: FortuneText(request: request).records(in: lines)
        case .plain: [PlainText(request: request).record(in: lines[...])]
        }
    }
}
