import CoreUI

extension TitleList {
    /// The titles in a side pane, one to a line.
    var pane: [any Element] { titles.map { Text($0) } }
}
