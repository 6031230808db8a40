import Foundation

/// One record of a JSON file.
public enum JSONRecord<Value> {
    /// It has the expected shape.
    case value(Value)
    /// It has another shape, for a reason such as "`title` is missing".
    case unreadable(reason: String)
}

extension JSONRecord where Value: Decodable {
    init(decoding bytes: [UInt8], with decoder: JSONDecoder) {
        do {
            self = .value(try decoder.decode(Value.self, from: Data(bytes)))
        } catch {
            self = .unreadable(reason: Self.reason(for: error))
        }
    }

    private static func reason(for error: any Error) -> String {
        switch error as? DecodingError {
        case .keyNotFound(let key, _):
            return "`\(key.stringValue)` is missing"
        case .typeMismatch(_, let context), .valueNotFound(_, let context):
            guard let key = context.codingPath.first else { return "it is not an object" }
            return "`\(key.stringValue)` has the wrong type"
        default:
            return "it is not valid JSON"
        }
    }
}
