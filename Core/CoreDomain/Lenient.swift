/// An element of a decoded list that may have the wrong shape without failing the whole list.
///
///     let elements = try decoder.decode([Lenient<PoemDTO>].self, from: data)
///     let poems = elements.compactMap(\.value)
public struct Lenient<Value: Decodable & Sendable>: Decodable, Sendable {
    /// The element, or `nil` when it has another shape.
    public let value: Value?

    /// Accepts any element.
    public init(from decoder: any Decoder) throws {
        do {
            value = try Value(from: decoder)
        } catch {
            // Catching `DecodingError` is not enough: a number that does not fit its type throws
            // one of Foundation's own errors.
            value = nil
        }
    }
}
