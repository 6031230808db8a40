import CoreDomain
import CoreFiles
import CorePresentation

enum SettingsEvent: Sendable {
    case list(ListEvent)
    case changeTapped
    case resetTapped
    case entriesLoaded(Result<[SettingsFile.Entry], Fault>)
    case resetFinished(Result<SettingsFile.Entry, Fault>)
}

/// Lists the settings, leads to the form for one, and puts one back to its default.
struct SettingsReducer: Reducer {
    typealias State = ListState<SettingsFile.Entry>
    /// The setting to change.
    typealias Route = SettingsFile.Entry

    let settings: AppSettings

    func refresh(_ entries: inout State) -> Effect<SettingsEvent, Route> {
        .load {
            .entriesLoaded(Result { () throws(Fault) in try settings.list() })
        }
    }

    func reduce(_ entries: inout State, _ event: SettingsEvent) -> Effect<SettingsEvent, Route> {
        switch event {
        case .list(let event):
            entries.apply(event)
            return .none

        case .changeTapped:
            guard let entry = entries.selected else { return .none }
            return .route(entry)

        case .resetTapped:
            guard let declaration = entries.selected?.declaration else { return .none }
            return .commit {
                .resetFinished(Result { () throws(Fault) in try settings.file.unset(declaration) })
            }

        case .entriesLoaded(let result):
            entries.receive(result)
            return .none

        case .resetFinished(let result):
            return .merge(.notify(Notice(result, success: \.confirmation)), refresh(&entries))
        }
    }
}
