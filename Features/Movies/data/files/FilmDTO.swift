import CoreDomain
import CoreNetwork

/// A film as a JSON object. Keys are read as `FieldName` names, and a value may be text, a number or a list.
struct FilmDTO: Codable {
    private struct Key: CodingKey, ExpressibleByStringLiteral {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init(stringLiteral: String) { stringValue = stringLiteral }
        init?(intValue: Int) { nil }
    }

    private var texts: [FieldName: String] = [:]
    private var facts: MovieFacts?

    var fields: Fields { Fields { texts[$0] ?? "" } }

    init(_ facts: MovieFacts) { self.facts = facts }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Key.self)
        // In a fixed order, so that `title` wins over `name` every time.
        for key in container.allKeys.sorted(by: { $0.stringValue < $1.stringValue }) {
            guard let column = FieldName(named: key.stringValue),
                try !container.decodeNil(forKey: key)
            else {
                continue
            }
            func value<Value: Decodable & Sendable>(_ type: Value.Type) throws -> Value? {
                try container.decode(Lenient<Value>.self, forKey: key).value
            }
            let isList = [.directors, .cast, .genres].contains(column)
            texts[column] =
                try (isList ? value([String?].self)?.map { ($0 ?? "") + "\n" }.joined() : nil)
                ?? value(String.self)?.trimmed ?? value(Int.self).map { String($0) }
                ?? value(Double.self).map { String($0) }
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(facts?.title, forKey: "title")
        try container.encodeIfPresent(facts?.otherTitle, forKey: "original_title")
        try container.encode(facts?.year, forKey: "year")
        try container.encodeIfPresent(facts?.ids.imdb, forKey: "imdb_id")
        try container.encodeIfPresent(facts?.ids.tmdb, forKey: "tmdb_id")
        try container.encodeIfPresent(facts?.ids.letterboxd, forKey: "letterboxd_uri")
        try container.encodeIfPresent(facts?.runtime, forKey: "runtime")
        try container.encode(facts?.directors, forKey: "directors")
        try container.encode(facts?.cast, forKey: "cast")
        try container.encode(facts?.genres, forKey: "genres")
        try container.encodeIfPresent(facts?.overview, forKey: "overview")
    }
}
