import CorePresentation

/// One file on the screen that imports several.
struct BatchEntry: Equatable, Sendable, Identifiable, Filterable {
    /// The file's place among the reducer's files.
    let id: Int
    let name: String
    let signature: FileSignature
    /// The open accounts, the likeliest first.
    var candidates: [String] = []
    /// It is `nil` until the file has an account.
    var request: ImportRequest?
    var isLeftOut = false
    /// How its last preview or its import ended.
    var result: BatchResult.FileResult?

    var filterText: String { "\(name) \(request?.account ?? "")" }

    /// Whether the user must do something about it before the import can go ahead.
    var isOpen: Bool { !isLeftOut && result?.outcome == nil }
}

/// All that the screen that imports several files knows.
struct BatchState: Equatable {
    enum Step: Equatable {
        case routing
        case reading
        case reviewing
        case importing
        case done(likelyTransfers: Int)
        case failed(AccountsError)
    }

    var step = Step.routing
    /// The entries as the user sees them, which may be filtered.
    var list = ListState<BatchEntry>()
    var entries: [BatchEntry] = [] {
        didSet { list.receive(Result<_, AccountsError>.success(entries)) }
    }

    /// The entries that a preview or the import is for.
    var included: [BatchEntry] {
        entries.filter { entry in !entry.isLeftOut && entry.request != nil }
    }

    var isReady: Bool {
        step == .reviewing && !included.isEmpty && !entries.contains(where: \.isOpen)
    }

    /// An account is also for the files like these that have none yet.
    mutating func send(_ ids: [BatchEntry.ID], to account: String) {
        let signatures = Set(ids.map { entries[$0].signature })
        update { entry in
            let isWaiting = entry.request == nil && signatures.contains(entry.signature)
            if isWaiting || ids.contains(entry.id) {
                entry.request = ImportRequest(account: account)
            }
        }
    }

    /// An answer is also for the account's other files of that layout, unless it names rows.
    mutating func answer(_ id: BatchEntry.ID, with answer: StatementAnswer) {
        let asker = entries[id]
        update { entry in
            let isSameKind =
                entry.signature.layout == asker.signature.layout
                && entry.request?.account == asker.request?.account
            if entry.id == id || (isSameKind && answer.topic != .lookalikes) {
                entry.request?.answers.add(answer)
            }
        }
    }

    mutating func toggleLeavingOut(_ ids: [BatchEntry.ID]) {
        let leavesOut = ids.contains { !entries[$0].isLeftOut }
        update { entry in
            if ids.contains(entry.id) {
                entry.isLeftOut = leavesOut
            }
        }
    }

    /// Takes one result for each included entry, and selects the first that is still open.
    mutating func receive(_ results: [BatchResult.FileResult]) {
        let resultsByID = Dictionary(zip(included.map(\.id), results)) { first, _ in first }
        update { entry in
            entry.result = resultsByID[entry.id]
        }
        if let firstOpen = entries.first(where: \.isOpen) {
            list.select(firstOpen.id)
        }
    }

    /// Changes a copy, so that the list is rebuilt once and not for each entry.
    private mutating func update(_ change: (inout BatchEntry) -> Void) {
        var changed = entries
        for index in changed.indices {
            change(&changed[index])
        }
        entries = changed
    }
}
