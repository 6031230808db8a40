import CoreDatabase
import CoreDomain
import CoreFeature
// #if REMOTE
import CoreNetwork
// #endif
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct TemplateNameContainer: Sendable {
    private let platform: Platform
    private let undoLog: UndoLog<TemplateNameAction>
    private let repository: any TemplateItemRepository

    init(platform: Platform) {
        self.platform = platform
        undoLog = UndoLog(database: platform.database, tables: ["template_items"], label: \.label)
        repository = SQLiteTemplateItemRepository(database: platform.database, undoLog: undoLog)
    }

    var undoHistory: any Undoing { undoLog }

    // MARK: Commands

    var commands: [Command] {
        let templateItemCommands = TemplateItemCommands(
            addTemplateItem: addTemplateItem,
            listTemplateItems: listTemplateItems,
            searchTemplateItems: searchTemplateItems,
            findTemplateItem: findTemplateItem,
            editTemplateItem: editTemplateItem,
            deleteTemplateItems: deleteTemplateItems
        )
        return templateItemCommands.all
            // #if REMOTE
            + feedCommands.all
        // #endif
    }

    // #if REMOTE
    var feedCommands: FeedCommands {
        FeedCommands(readFeed: readFeed)
    }

    // #endif
    // MARK: Screens

    var listReducer: TemplateItemListReducer {
        TemplateItemListReducer(
            listTemplateItems: listTemplateItems,
            deleteTemplateItems: deleteTemplateItems
        )
    }

    var addForm: AddTemplateItemForm {
        AddTemplateItemForm(addTemplateItem: addTemplateItem)
    }

    func editForm(for original: TemplateItem) -> EditTemplateItemForm {
        EditTemplateItemForm(original: original, editTemplateItem: editTemplateItem)
    }

    func detailReducer(for id: TemplateItem.ID) -> TemplateItemDetailReducer {
        TemplateItemDetailReducer(id: id, findTemplateItem: findTemplateItem)
    }

    // MARK: Use cases

    var listTemplateItems: ListTemplateItemsUseCase {
        ListTemplateItemsUseCase(repository: repository)
    }

    var searchTemplateItems: SearchTemplateItemsUseCase {
        SearchTemplateItemsUseCase(repository: repository, fold: { SearchText.folded($0) })
    }

    private var findTemplateItem: FindTemplateItemUseCase {
        FindTemplateItemUseCase(repository: repository)
    }

    private var addTemplateItem: AddTemplateItemUseCase {
        AddTemplateItemUseCase(repository: repository, time: platform.time)
    }

    private var editTemplateItem: EditTemplateItemUseCase {
        EditTemplateItemUseCase(repository: repository)
    }

    private var deleteTemplateItems: DeleteTemplateItemsUseCase {
        DeleteTemplateItemsUseCase(repository: repository)
    }
    // #if REMOTE

    private var readFeed: ReadFeedUseCase {
        let client = platform.environment[FeedCommands.addressVariable].map { address in
            APIClient(baseURL: address, transport: platform.http, time: platform.time)
        }
        return ReadFeedUseCase(
            source: HTTPFeedSource(client: client),
            cache: SQLiteFeedCache(database: platform.database)
        )
    }
    // #endif
}
