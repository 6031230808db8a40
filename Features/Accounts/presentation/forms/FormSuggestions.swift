/// The payees and categories that one form can offer. It reads the books once, as the form
/// opens, so that typing never waits for the database.
struct FormSuggestions: Sendable {
    private let loading: Task<Result<Suggestions, AccountsError>, Never>

    init(_ getSuggestions: GetSuggestionsUseCase) {
        loading = Task { await getSuggestions.execute() }
    }

    func payees(for typed: String) async throws -> [String] {
        try await loaded().payees(for: typed)
    }

    func categories(for typed: String) async throws -> [String] {
        try await loaded().categories(for: typed)
    }

    /// The category that a payee usually gets.
    func usualCategory(of payee: String) async throws -> String? {
        try await loaded().category(for: payee)
    }

    private func loaded() async throws -> Suggestions {
        try await loading.value.get()
    }
}
