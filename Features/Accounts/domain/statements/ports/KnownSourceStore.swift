/// Keeps the kinds of statement file that each account has had.
protocol KnownSourceStore {
    /// Oldest first.
    func all() throws -> [KnownSource]

    func add(_ source: KnownSource) throws
}
