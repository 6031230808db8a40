import CoreDomain
import CorePresentation
import CoreUI
import Foundation
import Testing

/// A screen in one sample state, drawn from a view state alone, with no store and no database.
///
///     struct NotesPreviews {
///         @Test func list() throws {
///             try Preview.check("list", [
///                 Preview("empty", NoteListView(state: .init(rows: .sample([])))),
///                 Preview("full", NoteListView(state: .init(rows: .sample([ferns, seeds])))),
///                 Preview("failed", NoteListView(state: .init(rows: .failed()))),
///             ])
///         }
///     }
///
/// Each preview is a golden-frame test, and `Scripts/preview` shows the same frames.
public struct Preview {
    /// What a failed sample says.
    public static let failure = Fault("The disk is full.", remedy: "Free some space and try again.")

    private let state: String
    private let frame: String

    /// `state` names the sample, such as "empty", "full" or "failed".
    public init(_ state: String, size: WindowSize = .standard, _ view: some View) {
        let chrome = Chrome(
            path: [view.title],
            body: view.body,
            notice: nil,
            keys: KeyMap(view.bindings).hints
        )
        self.state = state
        frame = Canvas(chrome, width: size.width, height: size.height).lines.joined(separator: "\n")
    }

    /// Compares each preview with the golden frame `Fixtures/previews/SCREEN.STATE.txt`.
    public static func check(
        _ screen: String,
        _ previews: [Preview],
        at place: SourceLocation = #_sourceLocation
    ) throws {
        // `Scripts/preview` names a folder, and shows the frames that are written to it.
        let showFolder = ProcessInfo.processInfo.environment[AppName.variable("PREVIEW_FOLDER")]

        for preview in previews {
            let name = "\(screen).\(preview.state)"
            if let showFolder {
                let file = "\(showFolder)/\(name).txt"
                try (preview.frame + "\n").write(toFile: file, atomically: true, encoding: .utf8)
            } else {
                try expectGolden(preview.frame, named: "previews/\(name)", at: place)
            }
        }
    }
}

extension Rows {
    /// These rows, for a preview or a test of a view.
    public static func sample(_ rows: [Row], selecting index: Int = 0) -> Rows {
        var list = ListState(rows.indices.map(SampleItem.init))
        list.select(index)
        return list.rows { rows[$0.id] }
    }

    /// A list that could not be loaded.
    public static func failed() -> Rows {
        var list = ListState<SampleItem>()
        list.receive(Result<[SampleItem], Fault>.failure(Preview.failure))
        return list.rows { _ in preconditionFailure("A failed list has no rows.") }
    }
}

extension Loadable {
    /// Something that could not be loaded.
    public static var sampleFailure: Loadable {
        .failed(Preview.failure.message)
    }
}

private struct SampleItem: Identifiable, Equatable, Filterable {
    let id: Int
    var filterText: String { "" }
}
