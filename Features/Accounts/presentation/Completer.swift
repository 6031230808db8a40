/// What one form can offer. It reads the books once, as the form opens, and not for each key.
struct Completer: Sendable {
    private let loading: Task<Result<Suggestions, AccountsError>, Never>

    init(_ suggest: GetSuggestionsUseCase) { loading = Task { await suggest.execute() } }

    var known: Suggestions {
        get async throws { try await loading.value.get() }
    }
}
