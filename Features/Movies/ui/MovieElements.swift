import CorePresentation
import CoreUI

extension MovieDescription {
    /// The film in a side pane, with its poster in whatever room the text leaves.
    @ListBuilder<any Element>
    var pane: [any Element] {
        paneWithoutAttribution
        if !attribution.isEmpty {
            Paragraph(attribution, .muted)
        }
    }

    /// This suits a screen that credits TMDB itself.
    @ListBuilder<any Element>
    var paneWithoutAttribution: [any Element] {
        introduction
        if !status.isEmpty {
            Frame(height: 1)
            history
        }
        Frame(height: 1)
        DetailList(credits)
        if let poster {
            Frame(height: 1)
            Picture(poster)
        }
        if !posterProblem.isEmpty {
            Paragraph(posterProblem, .muted)
        }
    }

    /// The year, the runtime, the genres and the overview.
    @ListBuilder<any Element>
    var introduction: [any Element] {
        Paragraph(headline, .muted)
        if !overview.isEmpty {
            Paragraph("\n" + overview)
        }
    }

    /// The user's rating and viewings.
    @ListBuilder<any Element>
    var history: [any Element] {
        Text(status, .accent)
        for viewing in viewings {
            if viewing.isSelected {
                Text("› " + viewing.headline, .strong)
            } else {
                Text("  " + viewing.headline, .plain)
            }
            if !viewing.note.isEmpty {
                Paragraph(viewing.note.indented, .muted)
            }
        }
    }

    @ListBuilder<any Element>
    var footnotes: [any Element] {
        for note in [posterProblem, attribution] where !note.isEmpty {
            Paragraph(note, .muted)
        }
    }
}
