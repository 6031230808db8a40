import CorePresentation

/// Builds what looks back on income and spending.
extension AccountsContainer {
    var reportCommands: [Command] {
        ReportCommands(getReport: getReport, getTrend: getTrend, names: names, time: platform.time)
            .all
    }

    var reportReducer: ReportReducer {
        ReportReducer(getReport: getReport, pane: transactionsPane, time: platform.time)
    }

    var trendReducer: TrendReducer {
        TrendReducer(getTrend: getTrend, pane: transactionsPane)
    }

    var reportRangeForm: ReportRangeForm {
        ReportRangeForm(time: platform.time)
    }

    func trendForm(showing request: TrendRequest) -> TrendForm {
        TrendForm(request: request, known: loadSuggestions(), time: platform.time)
    }

    private var getReport: GetReportUseCase { GetReportUseCase(books: books) }

    private var getTrend: GetTrendUseCase { GetTrendUseCase(books: books, time: platform.time) }
}
