extension Result {
    /// The error, or `nil` after a success.
    public var failure: Failure? {
        guard case .failure(let error) = self else { return nil }
        return error
    }
}
