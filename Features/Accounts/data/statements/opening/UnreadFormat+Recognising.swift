import CoreFiles

/// Tells the formats that are not read, so that a refusal can name them.
extension UnreadFormat {
    private static let signatureLength = 1024

    /// Knows a binary file by its first bytes.
    init?(signatureOf bytes: [UInt8]) {
        if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
            self = .oldExcel
        } else if bytes.starts(with: [0x89] + "PNG".utf8) || bytes.starts(with: [0xFF, 0xD8]) {
            self = .picture
        } else if bytes.starts(with: "Rar!".utf8) || bytes.starts(with: "7z".utf8 + [0xBC]) {
            self = .otherArchive
        } else {
            return nil
        }
    }

    /// Knows a document that is a ZIP archive by a file inside it.
    init?(_ archive: ZipArchive) {
        let paths = Set(archive.entries.map(\.path))
        if paths.isSuperset(of: ["mimetype", "content.xml"]) {
            self = .openDocument
        } else if paths.contains(where: { $0.hasSuffix(".iwa") }) {
            self = .numbers
        } else if paths.contains("xl/workbook.bin") {
            self = .binaryExcel
        } else if paths.contains("word/document.xml") {
            self = .wordDocument
        } else {
            return nil
        }
    }

    /// Knows text by how it starts. Every format that is read must have been tried, except CSV.
    init?(text bytes: [UInt8]) {
        let firstBytes = bytes.drop(while: \.isSpaceOrControl).prefix(Self.signatureLength)
        let start = String(decoding: firstBytes, as: UTF8.self).lowercased()

        if start.hasPrefix("<"), let markup = Self.markup(startingWith: start) {
            self = markup
        } else if start.hasPrefix("{\\rtf") {
            self = .wordDocument
        } else if start.starts(with: /(\[\s*)?\{\s*"/) {
            self = .json
        } else if start.starts(with: /01,[^,\n]*,[^,\n]*,\d{6},.*\n(88,.*\n)*02,/) {
            self = .bai2
        } else if start.starts(with: /00000\d{9}05[ d] {7}/) {
            self = .coda
        } else {
            return nil
        }
    }

    private static func markup(startingWith start: String) -> UnreadFormat? {
        if start.contains(/<(!doctype html|html|table|head|body|meta|div|style)\b/) {
            return .html
        }
        if start.contains("urn:schemas-microsoft-com:office:spreadsheet") {
            return .excelXML
        }
        return start.hasPrefix("<?xml") || start.contains("xmlns") ? .otherXML : nil
    }
}
