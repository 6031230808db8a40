/// A feature's error enum. Declaring `case fault(Fault)` satisfies it.
///
///     enum NotesError: FeatureError {
///         case emptyText
///         case fault(Fault)
///     }
public protocol FeatureError: Error, Equatable {
    /// Wraps a refusal from outside the program.
    static func fault(_ fault: Fault) -> Self
}

extension FeatureError {
    /// Keeps the feature's own error as it is, and wraps any other as a fault.
    public init(_ error: any Error) {
        if let ownError = error as? Self {
            self = ownError
        } else {
            self = .fault(Fault(error))
        }
    }
}

extension Result where Failure: FeatureError {
    /// Runs steps that throw, and turns whatever they throw into the feature's error.
    public static func catching(_ steps: () async throws -> Success) async -> Self {
        do {
            return .success(try await steps())
        } catch {
            return .failure(Failure(error))
        }
    }
}
