import CoreDomain

/// The tags that one form can offer. It reads the books once, as the form opens, so that typing
/// never waits for the database.
struct TagSuggestions: Sendable {
    private let loading: Task<Result<[Tag], AccountsError>, Never>

    init(_ listTags: ListTagsUseCase) {
        loading = Task { await listTags.execute() }
    }

    /// The typed list with its last name completed, so "Tax, hol" gives "Tax, Holiday".
    func completions(of list: String) async throws -> [String] {
        var finished = Tag.names(in: list)
        let isInsideName = list.trimmed.last != Tag.separator
        let start = Name.key(isInsideName ? finished.popLast() ?? "" : "")
        let finishedKeys = Set(finished.map(Name.key))

        let candidates = try await loading.value.get().map(\.name).filter { name in
            Name.key(name).hasPrefix(start) && !finishedKeys.contains(Name.key(name))
        }
        return candidates.map { Tag.list(of: finished + [$0]) }
    }
}
