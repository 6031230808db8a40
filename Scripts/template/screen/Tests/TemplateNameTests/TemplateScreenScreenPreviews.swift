import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

/// The screen in its sample states. `Scripts/preview TemplateName template-screen` shows them.
struct TemplateScreenScreenPreviews {
    let rows = [
        TemplateScreenRow(id: 1, text: "Ferns"),
        TemplateScreenRow(id: 2, text: "Ivy"),
    ]

    @Test func sampleStates() throws {
        try Preview.check(
            "template-screen",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", view(.sample(rows))),
                Preview("failed", view(.failed())),
            ]
        )
    }

    private func view(_ rows: Rows<TemplateScreenRow>) -> TemplateScreenView {
        TemplateScreenView(state: TemplateScreenViewState(rows: rows))
    }
}
