/// Something that a screen waits for.
///
///     case .noteLoaded(let result):
///         state.note = Loadable(result)
public enum Loadable<Value> {
    case loading
    case loaded(Value)
    case failed(String)

    /// The value, or the error's message.
    public init(_ result: Result<Value, some Explained>) {
        switch result {
        case .success(let value):
            self = .loaded(value)
        case .failure(let error):
            self = .failed(error.message)
        }
    }

    /// The value once it has loaded.
    public var value: Value? {
        guard case .loaded(let value) = self else { return nil }
        return value
    }

    /// The same state, with any value transformed.
    public func map<Other>(_ transform: (Value) -> Other) -> Loadable<Other> {
        switch self {
        case .loading: .loading
        case .loaded(let value): .loaded(transform(value))
        case .failed(let message): .failed(message)
        }
    }
}

extension Loadable: Equatable where Value: Equatable {}
extension Loadable: Sendable where Value: Sendable {}
