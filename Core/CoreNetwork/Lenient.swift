/// An element of a decoded list that may be odd, so that it costs only itself and not the whole reply.
public struct Lenient<Value: Decodable & Sendable>: Decodable, Sendable {
    /// `nil` when the element has another shape.
    public let value: Value?

    /// Takes any element.
    public init(from decoder: any Decoder) throws {
        // Not only `DecodingError`: a number that does not fit its type throws one of Foundation's own.
        do { value = try Value(from: decoder) } catch { value = nil }
    }
}
