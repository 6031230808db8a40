extension Option<Int?> {
    /// `--limit N`, for a command that lists.
    public static var limit: Self { Option("limit", "N", "Show at most this many.", .number()) }
}

extension Option<String?> {
    /// `--output FILE`, for a command that exports.
    public static var output: Self {
        Option("output", "FILE", "A new file to write, instead of standard output.", .path)
    }
}
