import CoreDomain

/// A poem in a JSON file, whose text is a list of lines, a list of stanzas or one string.
///
///     {"title": "Dusk", "author": "John Clare", "lines": ["One", "Two"]}
///     {"Name": "Dusk", "Poet": "John Clare", "content": "One\nTwo"}
struct JSONPoem: Decodable {
    /// Any key of a JSON object.
    struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) {
            self.stringValue = stringValue
        }

        init?(intValue: Int) { nil }
    }

    let record: PoemDTO

    init(from decoder: any Decoder) throws {
        let object = try decoder.container(keyedBy: Key.self)
        let names = object.allKeys.map(\.stringValue).sorted()

        func key(for field: PoemField) -> Key? {
            field.index(among: names).map { Key(stringValue: names[$0]) }
        }

        func text(of field: PoemField) throws -> String? {
            try key(for: field).flatMap { try object.decodeIfPresent(String.self, forKey: $0) }
        }

        // Other programs use the key `book` for something else, which is no reason to skip a poem.
        let book = try object.decodeIfPresent(
            Lenient<BookPlaceDTO>.self,
            forKey: Key(stringValue: "book")
        )
        record = PoemDTO(
            title: try text(of: .title),
            author: try text(of: .author),
            lines: try Self.lines(in: object, at: key(for: .text) ?? Key(stringValue: "lines")),
            favorite: try object.decodeIfPresent(Bool.self, forKey: Key(stringValue: "favorite")),
            book: book?.value
        )
    }

    private static func lines(in object: KeyedDecodingContainer<Key>, at key: Key) throws
        -> [String]
    {
        if let lines = try object.decode(Lenient<[String]>.self, forKey: key).value {
            let areStanzas = key.stringValue.lowercased() == "stanzas"
            return areStanzas ? [lines.joined(separator: "\n\n")] : lines
        }
        if let stanzas = try object.decode(Lenient<[[String]]>.self, forKey: key).value {
            return Array(stanzas.joined(separator: [""]))
        }
        return [try object.decode(String.self, forKey: key)]
    }
}
