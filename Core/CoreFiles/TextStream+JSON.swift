import CoreDomain
import Foundation

/// One record of a JSON file.
public enum JSONRecord<Value> {
    /// It has the expected shape.
    case value(Value)
    /// It has not, for a reason such as "`title` is missing".
    case unreadable(reason: String)
}

extension TextStream {
    /// Whether the text starts as a JSON object, or an array of them, does.
    public func looksLikeJSON() throws(Fault) -> Bool {
        let start = Array(try peek().lazy.filter { $0 > 0x20 }.prefix(2))
        return ["{\"", "{}", "[{", "[]", "[[", "[\""].contains(
            String(decoding: start, as: UTF8.self)
        )
    }

    /// Decodes an array of records, one object, or an object on each line, so that a bad record costs only itself.
    ///
    /// `body` gets each record and its number from 1. The file is refused when it ends inside an array, nests deeper than 64,
    /// has a record over 20 MB or more than 2,000,000 records, or when over 10,000 and most of its records are bad.
    public func forEachRecord<Value: Decodable>(
        of type: Value.Type,
        _ body: (JSONRecord<Value>, _ number: Int) throws -> Void
    ) throws {
        let decoder = JSONDecoder()
        var (splitter, count, unreadable) = (JSONSplitter(), 0, 0)
        func decode(_ bytes: [UInt8]) throws {
            let record: JSONRecord<Value>
            do { record = .value(try decoder.decode(type, from: Data(bytes))) } catch {
                record = .unreadable(reason: Self.reason(for: error))
                unreadable += 1
            }
            count += 1
            guard count <= 2_000_000 else {
                throw refusal("has more than the limit of 2,000,000 records")
            }
            guard unreadable <= max(10_000, count / 2) else {
                throw refusal("holds records of another kind")
            }
            try body(record, count)
        }
        do {
            while let piece = try next() {
                for byte in piece { if let bytes = try splitter.take(byte) { try decode(bytes) } }
            }
            if let bytes = try splitter.finish() { try decode(bytes) }
        } catch let problem as JSONSplitter.Problem {
            throw refusal(Self.words(for: problem) + " at line \(splitter.recordLine)")
        }
    }

    private func refusal(_ words: String) -> Fault {
        Fault(
            "\(file.name) \(words).",
            remedy: "Check that it is the file you meant, and that it is whole."
        )
    }

    private static func words(for problem: JSONSplitter.Problem) -> String {
        switch problem {
        case .notJSON: "is not a JSON array or object"
        case .tooDeep: "nests deeper than the limit of \(JSONSplitter.depthLimit) levels"
        case .tooLong: "has a record larger than the limit of \(JSONSplitter.megabyteLimit) MB"
        case .unclosed: "is cut short, or lacks a closing quote or bracket,"
        }
    }

    private static func reason(for error: any Error) -> String {
        switch error as? DecodingError {
        case .keyNotFound(let key, _): "`\(key.stringValue)` is missing"
        case .typeMismatch(_, let context), .valueNotFound(_, let context):
            context.codingPath.first.map { "`\($0.stringValue)` has the wrong type" }
                ?? "it is not an object"
        default: "it is not valid JSON"
        }
    }
}
