import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct TemplateNameContainer: Sendable {
    let platform: Platform

    var commands: [Command] {
        var commands: [Command] = []
        commands +=
            EntryCommands(add: addEntry, list: listEntries, get: getEntry, remove: removeEntry).all
        #if REMOTE
            commands += FeedCommands(read: readFeed).all
        #endif
        return commands
    }

    var listReducer: EntryListReducer { EntryListReducer(list: listEntries, remove: removeEntry) }
    var addForm: AddEntryForm { AddEntryForm(add: addEntry) }

    func detailReducer(for id: Entry.ID) -> EntryDetailReducer {
        EntryDetailReducer(id: id, get: getEntry)
    }

    var listEntries: ListEntriesUseCase { ListEntriesUseCase(entries: entries) }

    private var addEntry: AddEntryUseCase { AddEntryUseCase(entries: entries, time: platform.time) }
    private var getEntry: GetEntryUseCase { GetEntryUseCase(entries: entries) }
    private var removeEntry: RemoveEntryUseCase { RemoveEntryUseCase(entries: entries) }
    private var entries: any EntryRepository { SQLiteEntryRepository(database: platform.database) }
}
