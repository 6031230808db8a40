import CoreDomain

/// Long work, such as an import, as a screen. It shows progress, and then the report that its
/// command would print.
///
///     let job = Job("Import") { progress in
///         NoteReports.imported(try await importNotes.execute(path, progress: progress).get())
///     }
///     navigator.push(Screen(job))
///
/// Leaving the screen cancels the work's task, so the work must be safe to interrupt. The user is
/// still told how it ended.
public struct Job: Sendable {
    let title: String
    let work: @Sendable (@escaping WorkProgress.Handler) async throws -> Report

    /// A flow shows it with `Screen(job)`.
    public init(
        _ title: String,
        work: @escaping @Sendable (@escaping WorkProgress.Handler) async throws -> Report
    ) {
        self.title = title
        self.work = work
    }
}
