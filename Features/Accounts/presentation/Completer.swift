import CoreDomain
import CorePresentation

/// Completes payees and categories in one form. It reads the books once, as the form opens, and not for each key.
struct Completer: Sendable {
    private let loading: Task<Result<Suggestions, AccountsError>, Never>

    init(_ suggest: GetSuggestionsUseCase) { loading = Task { await suggest.execute() } }

    func payees(for typed: String) async throws -> [String] {
        Self.matches(for: typed, among: try await loading.value.get().payees)
    }

    /// Offers the nearest one for text that fits none.
    func categories(for typed: String) async throws -> [String] {
        let known = try await loading.value.get().categories
        let matches = Self.matches(for: typed, among: known)
        return matches.isEmpty ? [typed.nearest(among: known)].compactMap(\.self) : matches
    }

    func category(ofPayee payee: String) async throws -> String? { try await loading.value.get().category(for: payee) }

    private static func matches(for typed: String, among names: [String]) -> [String] {
        let start = typed.lowercased()
        return Array(names.lazy.filter { $0.lowercased().hasPrefix(start) }.prefix(20))
    }
}

extension FormValues {
    /// `nil` for an empty field.
    func day(_ field: Field, _ time: any TimeSource) throws -> CalendarDay? {
        try parsed(field) { text in
            guard let day = CalendarDay(typed: text, today: time.today) else { throw AccountsError.invalidDate(text) }
            return text.isEmpty ? nil : day
        }
    }
}

extension AccountsError {
    var isAboutAmount: Bool {
        switch self {
        case .invalidAmount, .tooManyDecimals, .tooLarge, .notPositive, .isSplit: true
        default: false
        }
    }
}
