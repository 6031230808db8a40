import CoreDomain

/// A film read from a JSON object.
///
/// Its keys are read as `FieldName` names, and a value may be text, a number or a list:
///
///     {"title": "Alien", "year": 1979, "cast": ["John Hurt", "Sigourney Weaver"]}
///     {"Name": "Alien", "Year": "1979", "Actors": "John Hurt, Sigourney Weaver"}
struct FilmDTO: Decodable {
    private struct AnyKey: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) {
            self.stringValue = stringValue
        }

        init?(intValue: Int) {
            nil
        }
    }

    private var texts: [FieldName: String] = [:]

    var fields: Fields {
        Fields { texts[$0] ?? "" }
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: AnyKey.self)
        // The order is fixed so that `title` wins over `name` every time.
        let keys = container.allKeys.sorted { one, other in one.stringValue < other.stringValue }
        for key in keys {
            guard let field = FieldName(named: key.stringValue),
                try !container.decodeNil(forKey: key)
            else { continue }
            texts[field] = try Self.text(of: field, forKey: key, in: container)
        }
    }

    private static func text(
        of field: FieldName,
        forKey key: AnyKey,
        in container: KeyedDecodingContainer<AnyKey>
    ) throws -> String? {
        func value<Value: Decodable & Sendable>(_ type: Value.Type) throws -> Value? {
            try container.decode(Lenient<Value>.self, forKey: key).value
        }

        func number() throws -> String? {
            guard let number = try value(Double.self) else { return nil }
            return Int(exactly: number).map { String($0) } ?? String(number)
        }

        if field.isList, let names = try value([String?].self) {
            return names.map { ($0 ?? "") + "\n" }.joined()
        }
        // A wrong guess costs an error, so the likely type is tried first.
        if field.isNumber, let text = try number() {
            return text
        }
        return try value(String.self)?.trimmed ?? number()
    }
}
