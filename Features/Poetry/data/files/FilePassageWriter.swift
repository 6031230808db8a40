import CoreDomain
import CoreFiles
import Foundation

/// Writes passages, each with its credit and its note.
struct FilePassageWriter: WritePassages {
    /// A passage as JSON, with the keys of the `passages` command.
    private struct Record: Encodable {
        let id: Int
        let poem: String
        let title: String
        let author: String
        let lines: [String]
        let note: String?
    }

    func write(
        _ passages: [Passage],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<String, PoetryError> {
        await .catching {
            let document = try document(of: passages, as: format)
            if let path {
                try OutputFile.write(document, to: path)
            }
            return document
        }
    }

    private func document(of passages: [Passage], as format: ExportFormat) throws -> String {
        switch format {
        case .text:
            // With `%` between the passages, this is also a file for `fortune`.
            passages.map(text).joined(separator: "%\n")
        case .markdown:
            passages.map(markdown).joined(separator: "\n---\n\n")
        case .json:
            try JSONWriter.text(of: passages.map(record))
        }
    }

    private func text(of passage: Passage) -> String {
        var lines = passage.lines + ["    -- \(passage.poem.author), \"\(passage.poem.title)\""]
        if let note = passage.note {
            lines += ["", "[\(note)]"]
        }
        return lines.joined(separator: "\n") + "\n"
    }

    private func markdown(of passage: Passage) -> String {
        var text = ""
        for line in passage.lines {
            text += line.isEmpty ? ">\n" : "> \(MarkdownLine.escaped(line))  \n"
        }

        let author = MarkdownLine.escaped(passage.poem.author)
        text += ">\n> — \(author), *\(MarkdownLine.escaped(passage.poem.title))*\n"
        if let note = passage.note {
            let lines = note.components(separatedBy: "\n").map(MarkdownLine.escaped)
            text += "\n" + lines.joined(separator: "  \n") + "\n"
        }
        return text
    }

    private func record(of passage: Passage) -> Record {
        Record(
            id: passage.id,
            poem: passage.poem.id.text,
            title: passage.poem.title,
            author: passage.poem.author,
            lines: passage.lines,
            note: passage.note
        )
    }
}
