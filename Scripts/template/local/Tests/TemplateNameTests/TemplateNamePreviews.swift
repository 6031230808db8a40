import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

/// Each screen in its sample states. `Scripts/preview TemplateName` shows them.
struct TemplateNamePreviews {
    let ferns = sampleRow(id: 1, "Ferns", note: "Water on Sundays.\nKeep them out of the sun.")
    let ivy = sampleRow(id: 2, "Ivy", note: "")

    @Test func list() throws {
        try Preview.check(
            "list",
            [
                Preview("empty", listView(.sample([]))),
                Preview("full", listView(.sample([ivy, ferns]))),
                Preview("failed", listView(.failed())),
                Preview("wide", size: .wide, listView(.sample([ivy, ferns], selecting: 1))),
            ]
        )
    }

    @Test func detail() throws {
        try Preview.check(
            "detail",
            [
                Preview("empty", detailView(.loaded(ivy))),
                Preview("full", detailView(.loaded(ferns))),
                Preview("failed", detailView(.sampleFailure)),
            ]
        )
    }

    private func listView(_ rows: Rows<TemplateItemRow>) -> TemplateItemListView {
        TemplateItemListView(state: TemplateItemListViewState(rows: rows))
    }

    private func detailView(_ row: Loadable<TemplateItemRow>) -> TemplateItemDetailView {
        TemplateItemDetailView(state: TemplateItemDetailViewState(row: row))
    }

    private static func sampleRow(id: Int, _ text: String, note: String) -> TemplateItemRow {
        TemplateItemRow(TemplateItem(id: id, text: text, note: note, added: ManualClock().today))
    }
}
